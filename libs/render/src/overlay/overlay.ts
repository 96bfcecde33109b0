// Paints the whole overlay for one frame.
import type { Captions } from './captions';
import { paintContest } from './contest-panel';
import { paintKillFeed } from './kill-feed';
import { DESIGN_SIZE } from './marks';
import { paintNameTags, type NameTag, type Projection } from './name-tags';
import { fitCanvas, type Brush } from './paint';
import { paintPilotCaption } from './pilot-caption';
import { paintRanking } from './ranking';
import { paintBanner, paintClock, type Airing } from './timing';

export interface Overlay {
  captions: Captions;
  airing: Airing;
  tags: readonly NameTag[];
  /** Into the canvas's CSS pixels. */
  project: Projection;
}

/** With no overlay, it leaves the canvas clear. */
export function paintOverlay(brush: Brush, overlay: Overlay | null): void {
  const screen = fitCanvas(brush, DESIGN_SIZE);
  if (!overlay) return;
  const { captions, airing, tags, project } = overlay;

  const panels = [
    paintPilotCaption(brush, screen, captions.pilot),
    paintClock(brush, screen, captions.clock, airing),
    ...paintKillFeed(brush, screen, captions.kills),
    ...paintContest(brush, screen, captions.contest),
  ];
  if (captions.ranking) panels.push(paintRanking(brush, captions.ranking));
  if (captions.banner) panels.push(paintBanner(brush, screen, captions.banner));

  const unitsPerPixel = screen.width / brush.canvas.clientWidth;
  const place: Projection = (point) => {
    const at = project(point);
    return at && { x: at.x * unitsPerPixel, y: at.y * unitsPerPixel };
  };
  paintNameTags(brush, screen, tags, place, panels);
}
