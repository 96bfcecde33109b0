// Paints the overlay: each panel when it changes, and the name tags between them in every frame.
import { toTicks } from '@podbay/sim';
import type { Captions } from './captions';
import { paintContest } from './contest-panel';
import { paintKillFeed } from './kill-feed';
import { DESIGN_SIZE } from './marks';
import { paintNameTags, type NameTag, type Projection } from './name-tags';
import { grown, type Brush, type Rect, type Size } from './paint';
import { paintPilotCaption } from './pilot-caption';
import { paintRanking } from './ranking';
import { Sheet } from './sheet';
import { paintBanner, paintClock, type Airing } from './timing';

export interface Overlay {
  tick: number;
  captions: Captions;
  airing: Airing;
  tags: readonly NameTag[];
  /** Into the canvas's CSS pixels. */
  project: Projection;
}

/** No two may overlap, since each is wiped alone. */
interface Panel {
  reading(captions: Captions): unknown;
  /** The least time between two paintings. */
  restTicks?(captions: Captions): number;
  /** Gives the space that it took. */
  paint(brush: Brush, screen: Size, overlay: Overlay): Rect[];
}

/** In a fight, the scores change in almost every frame. */
const FIGURE_TICKS = toTicks(0.1);
const RANKING_TICKS = toTicks(0.25);
/** Room for a plate's outline and its soft edge. */
const FRINGE = 4;

const PANELS: readonly Panel[] = [
  {
    reading: ({ pilot }) => pilot,
    restTicks: () => FIGURE_TICKS,
    paint: (brush, screen, { captions }) => [paintPilotCaption(brush, screen, captions.pilot)],
  },
  {
    reading: ({ clock }) => clock,
    paint: (brush, screen, { captions, airing }) => [
      paintClock(brush, screen, captions.clock, airing),
    ],
  },
  {
    // A long notice reaches under the banner.
    reading: ({ kills, banner }) => [kills, banner],
    paint: (brush, screen, { captions: { kills, banner } }) => [
      ...paintKillFeed(brush, screen, kills),
      ...(banner ? [paintBanner(brush, screen, banner)] : []),
    ],
  },
  {
    reading: ({ contest }) => contest,
    restTicks: () => FIGURE_TICKS,
    paint: (brush, screen, { captions }) => paintContest(brush, screen, captions.contest),
  },
  {
    reading: ({ ranking }) => ranking,
    restTicks: ({ ranking }) => (ranking?.shown === 1 ? RANKING_TICKS : 0),
    paint: (brush, _, { captions: { ranking } }) => (ranking ? [paintRanking(brush, ranking)] : []),
  },
];

export class OverlayPainter {
  readonly sheet: Sheet;
  private readonly spaces = new Map<Panel, Rect[]>();
  private tick = NaN;

  constructor(private readonly brush: Brush) {
    this.sheet = new Sheet(brush, DESIGN_SIZE);
  }

  /**
   * With no overlay, it leaves the canvas clear. While time stands still, no change is put off.
   * `pixels` is the canvas's size on the page.
   */
  paint(overlay: Overlay | null, pixels: Size): void {
    const { brush, sheet, spaces } = this;
    if (!overlay) sheet.invalidate();
    const { size: screen } = sheet.begin(pixels);
    if (!overlay) return;
    const { tick, captions, tags, project } = overlay;

    const due = PANELS.filter((panel) => {
      const restTicks = tick === this.tick ? 0 : (panel.restTicks?.(captions) ?? 0);
      return sheet.claim(panel, panel.reading(captions), tick, restTicks);
    });
    this.tick = tick;
    for (const panel of due) spaces.delete(panel);
    wipeAround(brush, screen, [...spaces.values()].flat());
    for (const panel of due) {
      spaces.set(
        panel,
        panel.paint(brush, screen, overlay).map((rect) => grown(rect, FRINGE)),
      );
    }

    const unitsPerPixel = screen.width / pixels.width;
    const place: Projection = (point) => {
      const at = project(point);
      return at && { x: at.x * unitsPerPixel, y: at.y * unitsPerPixel };
    };
    paintNameTags(brush, screen, tags, place, [...spaces.values()].flat());
  }
}

function wipeAround(brush: Brush, screen: Size, kept: readonly Rect[]): void {
  brush.save();
  for (const { x, y, width, height } of kept) {
    brush.beginPath();
    brush.rect(0, 0, screen.width, screen.height);
    brush.rect(x, y, width, height);
    brush.clip('evenodd');
  }
  brush.clearRect(0, 0, screen.width, screen.height);
  brush.restore();
}
