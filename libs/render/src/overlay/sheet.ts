// A canvas that keeps its panels from frame to frame, and knows which are due to be painted again.
import type { Brush, Size } from './paint';
import { isSame } from './same';

export class Sheet {
  /** Whether it needs another frame, even if nothing more changes. */
  isBehind = false;
  private readonly painted = new Map<unknown, { reading: unknown; tick: number }>();
  private isStale = true;

  constructor(
    private readonly brush: Brush,
    private readonly design: Size,
  ) {
    brush.canvas.addEventListener('contextrestored', () => this.invalidate());
  }

  /** The next frame starts from a blank canvas. */
  invalidate(): void {
    this.isStale = this.isBehind = true;
  }

  /**
   * Begins a frame: gives the canvas a pixel for each of the `screen`'s, and scales the brush so that
   * the largest `design` that fits fills it. The size is the whole canvas's, in those units.
   */
  begin(screen: Size, design = this.design): { size: Size; isBlank: boolean } {
    const { brush } = this;
    const { canvas } = brush;
    const width = Math.max(1, Math.round(screen.width * devicePixelRatio));
    const height = Math.max(1, Math.round(screen.height * devicePixelRatio));
    const scale = Math.min(width / design.width, height / design.height);
    const isResized = canvas.width !== width || canvas.height !== height;
    const isBlank = isResized || this.isStale;
    if (isResized) Object.assign(canvas, { width, height });
    if (isBlank) {
      brush.reset();
      brush.scale(scale, scale);
      this.painted.clear();
    }
    this.isStale = this.isBehind = false;
    return { size: { width: width / scale, height: height / scale }, isBlank };
  }

  /**
   * True if what a panel shows has changed, and it has rested for `restTicks` since it was last
   * painted. The caller must then paint it.
   */
  claim(panel: unknown, reading: unknown, tick: number, restTicks: number): boolean {
    const last = this.painted.get(panel);
    if (last && isSame(last.reading, reading)) return false;
    if (last && Math.abs(tick - last.tick) < restTicks) {
      this.isBehind = true;
      return false;
    }
    // Panels that start together are put out of step, or one frame would bear them all.
    const head = last ? 0 : this.painted.size % Math.max(1, restTicks);
    this.painted.set(panel, { reading, tick: tick - head });
    return true;
  }
}
