// Paints the overlay: each panel when it changes, and the name tags between them in every frame.
import type { Captions } from './captions';
import { DESIGN_SIZE, designFor, layoutOf } from './layout';
import { paintNameTags, type NameTag, type Projection } from './name-tags';
import { grown, type Brush, type Rect, type Size } from './paint';
import { FRINGE, panelsFor, type Panel } from './panels';
import { paintWipe, WIPE_SECONDS } from './replay-marks';
import { Sheet } from './sheet';
import type { Timeliness } from './timing';

export interface Overlay {
  tick: number;
  captions: Captions;
  airing: Timeliness;
  tags: readonly NameTag[];
  /** Into the canvas's CSS pixels. */
  project: Projection;
  /** For a phone. */
  compact?: boolean;
  /** Screen time since the nearest cut into or out of an instant replay, negative before it. */
  cutSeconds?: number | null;
}

export class OverlayPainter {
  readonly sheet: Sheet;
  private readonly spaces = new Map<Panel, Rect[]>();
  private last: { tick: number; panels: readonly Panel[]; compact: boolean } | null = null;

  constructor(private readonly brush: Brush) {
    this.sheet = new Sheet(brush, DESIGN_SIZE);
  }

  /**
   * With no overlay, it leaves the canvas clear. While time stands still, no change is put off.
   * `pixels` is the canvas's size on the page.
   */
  paint(overlay: Overlay | null, pixels: Size): void {
    const { brush, sheet, spaces, last } = this;
    if (!overlay) {
      sheet.invalidate();
      sheet.begin(pixels);
      return;
    }
    const { tick, captions, airing, tags, project, compact = false, cutSeconds = null } = overlay;
    const panels = panelsFor(captions);
    if (panels !== last?.panels || compact !== last.compact) sheet.invalidate();
    this.last = { tick, panels, compact };
    const { size: screen, isBlank } = sheet.begin(pixels, designFor(pixels, compact));
    if (isBlank) spaces.clear();

    const due = panels.filter((panel) => {
      const restTicks = tick === last?.tick ? 0 : (panel.restTicks?.(captions) ?? 0);
      return sheet.claim(panel, panel.reading(captions), tick, restTicks);
    });
    for (const panel of due) spaces.delete(panel);
    clearAround(brush, screen, [...spaces.values()].flat());
    for (const panel of due) {
      const plates = panel.paint(brush, layoutOf(screen, compact), captions, airing);
      spaces.set(
        panel,
        plates.map((plate) => grown(plate, FRINGE)),
      );
    }

    const unitsPerPixel = screen.width / pixels.width;
    const place: Projection = (point) => {
      const at = project(point);
      return at && { x: at.x * unitsPerPixel, y: at.y * unitsPerPixel };
    };
    paintNameTags(brush, screen, tags, place, [...spaces.values()].flat());

    if (cutSeconds !== null && Math.abs(cutSeconds) < WIPE_SECONDS) {
      paintWipe(brush, screen, cutSeconds);
      // It has been over the panels.
      sheet.invalidate();
    }
  }
}

function clearAround(brush: Brush, screen: Size, kept: readonly Rect[]): void {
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
