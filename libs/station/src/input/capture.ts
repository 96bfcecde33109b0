// "Move it now": finds which button, hat or axis is being worked, among all that every device reads.
import type { Input } from '@podbay/formats';
import { hatDirectionsOf, isCentredHat } from './axes';
import type { Reading } from './device';

export interface Caught {
  deviceId: string;
  input: Input;
}

/** An axis must go this far from where it was, and then come back to within the other. */
const STROKE = { out: 0.5, back: 0.25 };
const STILL = { within: 0.05, milliseconds: 300 };
/** An axis that comes to rest further than this from the middle is a lever. */
const LEVER_REST = 0.45;

/**
 * An axis is caught only when it has gone out and come back, because where it then rests is all that
 * tells a stick from a lever. Noise never goes far enough, and an axis that just reports never returns.
 */
class Stroke {
  /** Which way it first went, or 0 until it has. */
  direction = 0;
  private still = { value: NaN, since: 0 };

  constructor(
    private readonly axis: number,
    private readonly start: number,
  ) {}

  follow(value: number, now: number): Input | undefined {
    const offset = value - this.start;
    if (isCentredHat(value) || isCentredHat(this.start)) return;
    if (this.direction === 0 && Math.abs(offset) >= STROKE.out) this.direction = Math.sign(offset);
    if (!(Math.abs(value - this.still.value) <= STILL.within)) this.still = { value, since: now };
    const isBack = this.direction !== 0 && offset * this.direction <= STROKE.back;
    if (!isBack || now - this.still.since < STILL.milliseconds) return;
    const isLever = value * this.direction < -LEVER_REST;
    const [up, down] = isLever ? (['rising', 'falling'] as const) : (['above', 'below'] as const);
    return { kind: 'axis', axis: this.axis, travel: this.direction > 0 ? up : down };
  }
}

export class Capture {
  private last: ReadonlyMap<string, Reading> = new Map();
  private readonly strokes = new Map<string, Stroke[]>();

  /** Whether an axis has gone out, and has only to come back. */
  get awaitsReturn(): boolean {
    return [...this.strokes.values()].flat().some(({ direction }) => direction !== 0);
  }

  follow(readings: ReadonlyMap<string, Reading>, now: number): Caught | undefined {
    const last = this.last;
    this.last = readings;
    for (const [deviceId, reading] of readings) {
      const before = last.get(deviceId);
      if (!before || isFirstReport(before, reading))
        this.strokes.set(
          deviceId,
          reading.axes.map((value, axis) => new Stroke(axis, value)),
        );
      const stroked = this.strokes
        .get(deviceId)
        ?.map((stroke, axis) => stroke.follow(reading.axes[axis] ?? 0, now));
      const input = before && (switchOf(before, reading) ?? stroked?.find(Boolean));
      if (input) return { deviceId, input };
    }
    return undefined;
  }
}

/** A device that has been silent says where all its axes are at once, when any one is touched. */
function isFirstReport(before: Reading, { axes }: Reading): boolean {
  const wasSilent = before.axes.every((value) => value === 0) && !before.isLive.includes(true);
  return wasSilent && axes.filter((value) => value !== 0).length > 1;
}

/** A button that has gone down, or a hat that has gone between its centre and one direction. */
function switchOf(before: Reading, { buttons, axes }: Reading): Input | undefined {
  const button = buttons.findIndex((isDown, at) => isDown && !before.buttons[at]);
  if (button >= 0) return { kind: 'button', button };
  for (const [axis, value] of axes.entries()) {
    const pair = [before.axes[axis] ?? 0, value];
    const [direction, ...diagonal] = pair.some(isCentredHat) ? pair.flatMap(hatDirectionsOf) : [];
    if (direction && diagonal.length === 0) return { kind: 'hat', axis, direction };
  }
  return undefined;
}
