// A display's canvas. It keeps its picture, and repaints only where a stroke has changed.
import { itemAt } from '@podbay/formats';
import { grown, type Brush, type Rect, type Size } from '../overlay/paint';
import { isSame } from '../overlay/same';
import { GLASS } from './phosphor';

export interface Stroke {
  /** The same from one repaint to the next. */
  key: unknown;
  /** All that it may mark. */
  box: Rect;
  opacity: number;
  /** Plain data, which differs whenever its look does. */
  reading: unknown;
  paint(): void;
}

/** For smoothed edges, and the tails of letters. */
const SPILL = 1;
/** A clip of more boxes than this costs more than it saves. */
const MAX_PATCHES = 24;

export class Glass {
  private painted: readonly Stroke[] = [];
  private isStale = true;
  private scale = 1;

  constructor(
    private readonly brush: Brush,
    private readonly design: Size,
  ) {}

  invalidate(): void {
    this.isStale = true;
  }

  /**
   * Gives the canvas a pixel for each of the screen's, in whichever window it now is. One that is
   * hidden, as between lives, keeps the pixels that it has, and the answer is false.
   */
  resize(): boolean {
    const { canvas } = this.brush;
    if (canvas.clientWidth === 0) return false;
    const ratio = canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1;
    const width = Math.max(1, Math.round(canvas.clientWidth * ratio));
    const height = Math.max(1, Math.round(canvas.clientHeight * ratio));
    if (canvas.width === width && canvas.height === height) return true;
    Object.assign(canvas, { width, height });
    this.isStale = true;
    return true;
  }

  /** `strokes` are all that it is to show, from the back to the front. */
  show(strokes: readonly Stroke[]): void {
    const patches = this.patchesFor(strokes);
    this.painted = strokes;
    if (this.isStale || patches.length > MAX_PATCHES) this.paintAll(strokes);
    else if (patches.length > 0) this.paintPatches(strokes, patches);
  }

  private patchesFor(strokes: readonly Stroke[]): Rect[] {
    const { painted } = this;
    const boxes: Rect[] = [];
    const patch = ({ box }: Stroke): void => {
      const last = boxes.at(-1);
      if (!last || !isSameBox(last, box)) boxes.push(box);
    };
    // Strokes keep their order, so the two lists are walked together.
    let next = 0;
    for (const stroke of strokes) {
      let at = next;
      while (at < painted.length && painted[at]?.key !== stroke.key) at++;
      const last = painted[at];
      if (last) {
        while (next < at) patch(itemAt(painted, next++));
        next++;
        if (looksAlike(last, stroke)) continue;
        patch(last);
      }
      patch(stroke);
    }
    painted.slice(next).forEach(patch);
    return boxes.map((box) => this.onPixels(grown(box, SPILL)));
  }

  private paintAll(strokes: readonly Stroke[]): void {
    const { brush, design } = this;
    const { width, height } = brush.canvas;
    const scale = Math.min(width / design.width, height / design.height);
    const left = Math.round((width - design.width * scale) / 2);
    const top = Math.round((height - design.height * scale) / 2);
    this.scale = scale;
    this.isStale = false;
    brush.reset();
    brush.fillStyle = GLASS;
    brush.fillRect(0, 0, width, height);
    brush.setTransform(scale, 0, 0, scale, left, top);
    this.paint(strokes);
  }

  private paintPatches(strokes: readonly Stroke[], patches: readonly Rect[]): void {
    const { brush } = this;
    brush.save();
    brush.beginPath();
    for (const { x, y, width, height } of patches) brush.rect(x, y, width, height);
    brush.fillStyle = GLASS;
    brush.fill();
    brush.clip();
    this.paint(strokes.filter(({ box }) => patches.some((patch) => reaches(box, patch))));
    brush.restore();
  }

  private paint(strokes: readonly Stroke[]): void {
    for (const { opacity, paint } of strokes) {
      this.brush.globalAlpha = opacity;
      paint();
    }
    this.brush.globalAlpha = 1;
  }

  /** A patch whose edge cut through pixels would leave a seam. */
  private onPixels({ x, y, width, height }: Rect): Rect {
    const { scale } = this;
    const [left, top] = [Math.floor(x * scale) / scale, Math.floor(y * scale) / scale];
    const right = Math.ceil((x + width) * scale) / scale;
    const bottom = Math.ceil((y + height) * scale) / scale;
    return { x: left, y: top, width: right - left, height: bottom - top };
  }
}

function looksAlike(a: Stroke, b: Stroke): boolean {
  return a.opacity === b.opacity && isSameBox(a.box, b.box) && isSame(a.reading, b.reading);
}

function isSameBox(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

function reaches(box: Rect, patch: Rect): boolean {
  return (
    box.x - SPILL < patch.x + patch.width &&
    box.x + box.width + SPILL > patch.x &&
    box.y - SPILL < patch.y + patch.height &&
    box.y + box.height + SPILL > patch.y
  );
}
