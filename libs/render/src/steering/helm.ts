// The keys, sticks and triggers that fly a free camera.
import { clamp, type Helm } from '@podbay/sim';

export interface Pad {
  mapping: string;
  axes: readonly number[];
  buttons: readonly { value: number }[];
}

type Axis = Exclude<keyof Helm, 'isWide'>;

/** By `KeyboardEvent.code`, so that they lie together on any keyboard: for less, and for more. */
const KEYS: Record<Axis, readonly [string, string]> = {
  forward: ['KeyS', 'KeyW'],
  right: ['KeyA', 'KeyD'],
  up: ['KeyF', 'KeyR'],
  panRight: ['KeyQ', 'KeyE'],
  tiltUp: ['ArrowDown', 'ArrowUp'],
};
const HURRY_KEYS = ['ShiftLeft', 'ShiftRight'];
export const FLIGHT_KEYS = [...Object.values(KEYS).flat(), ...HURRY_KEYS];
export const THROTTLE_KEYS = KEYS.forward;

const HURRY = 2.5;
const DEAD_ZONE = 0.15;
const TRIGGERS = { left: 6, right: 7 };

export function helmOf(held: ReadonlySet<string>, pads: readonly (Pad | null)[]): Helm {
  const sticks = pads.flatMap((pad) => (pad?.mapping === 'standard' ? axesOf(pad) : []));
  const pace = HURRY_KEYS.some((code) => held.has(code)) ? HURRY : 1;
  const read = (axis: Axis): number => {
    const [less, more] = KEYS[axis];
    const keyed = Number(held.has(more)) - Number(held.has(less));
    return clamp(
      sticks.reduce((sum, stick) => sum + stick[axis], keyed),
      -1,
      1,
    );
  };
  return {
    forward: pace * read('forward'),
    right: pace * read('right'),
    up: pace * read('up'),
    panRight: read('panRight'),
    tiltUp: read('tiltUp'),
    isWide: false,
  };
}

function axesOf({ axes, buttons }: Pad): Record<Axis, number> {
  const live = (value = 0): number =>
    (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
  return {
    forward: -live(axes[1]),
    right: live(axes[0]),
    up: live(buttons[TRIGGERS.right]?.value) - live(buttons[TRIGGERS.left]?.value),
    panRight: live(axes[2]),
    tiltUp: -live(axes[3]),
  };
}
