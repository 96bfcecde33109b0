// What fingers and a mouse are doing on the picture: a tap, a drag, a slide, or a pinch.

/** In CSS pixels. */
export interface Pixel {
  x: number;
  y: number;
}

export interface GestureListener {
  tap?(at: Pixel): void;
  /** With one finger, or the first button. */
  drag?(by: Pixel): void;
  /** With two fingers, or any other button. */
  slide?(by: Pixel): void;
  /** By a pinch or the wheel. It is over 1 for nearer. */
  zoom?(factor: number): void;
}

type Pointer = Pick<PointerEvent, 'pointerId' | 'offsetX' | 'offsetY' | 'button'>;

/** A finger that strays further than this has not tapped. */
const TAP_PIXELS = 8;
const WHEEL_PIXELS_TO_DOUBLE = 400;
/** Some browsers count a wheel's turn in lines. */
const PIXELS_PER_LINE = 33;

export class Gestures {
  private readonly pointers = new Map<number, Pixel>();
  private strayedPixels = 0;
  private button = 0;

  constructor(private readonly listener: GestureListener) {}

  press(pointer: Pointer): void {
    this.strayedPixels = this.pointers.size === 0 ? 0 : Infinity;
    this.button = pointer.button;
    this.pointers.set(pointer.pointerId, placeOf(pointer));
  }

  move(pointer: Pointer): void {
    const { pointers, listener } = this;
    const [from, to] = [pointers.get(pointer.pointerId), placeOf(pointer)];
    if (!from) return;
    const other = [...pointers.values()].find((each) => each !== from);
    const by = { x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size };
    pointers.set(pointer.pointerId, to);
    this.strayedPixels += apart(from, to);
    if (other || this.button !== 0) listener.slide?.(by);
    else listener.drag?.(by);
    if (other) listener.zoom?.((apart(to, other) || 1) / (apart(from, other) || 1));
  }

  release(pointer: Pointer): void {
    const wasDown = this.pointers.delete(pointer.pointerId);
    if (wasDown && this.strayedPixels <= TAP_PIXELS) this.listener.tap?.(placeOf(pointer));
  }

  cancel({ pointerId }: Pointer): void {
    this.pointers.delete(pointerId);
  }

  wheel({ deltaY, deltaMode }: Pick<WheelEvent, 'deltaY' | 'deltaMode'>): void {
    const pixels = deltaMode === 0 ? deltaY : deltaY * PIXELS_PER_LINE;
    this.listener.zoom?.(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE));
  }
}

function placeOf({ offsetX, offsetY }: Pointer): Pixel {
  return { x: offsetX, y: offsetY };
}

function apart(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
