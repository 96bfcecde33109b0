// What each of the RIO board's buttons is wired to.
import type { Look } from '@podbay/formats';
import { DISPLAYS, keyCountOf, type Controls, type SoftKeyPlace } from '@podbay/sim';

const TRIGGERS = [0x40, 0x47, 0x46] as const;
const HAT = new Map<number, Look>([
  [0x42, 'down'],
  [0x41, 'behind'],
  [0x44, 'left'],
  [0x43, 'right'],
]);
const REVERSE = 0x3f;
const PANIC = 0x3e;
const DISPLAY_BASES = { heat: 0x28, comm: 0x20, one: 0x30, two: 0x08, three: 0x00 };
/** The radar's monitor stands on its side, so its two rows of six are columns. */
const RADAR_BASES = { left: 0x18, right: 0x10 };

/** By the id of its button, which is also that of its lamp. */
export const RIO_SOFT_KEYS: ReadonlyMap<number, SoftKeyPlace> = new Map(
  DISPLAYS.flatMap((display) =>
    Array.from({ length: keyCountOf(display) }, (_, key) => ({ display, key })),
  ).map((place) => [idOf(place), place]),
);

export function buttonControlsOf(
  held: ReadonlySet<number>,
): Pick<Controls, 'triggers' | 'look' | 'reverse' | 'panic'> {
  return {
    triggers: [held.has(TRIGGERS[0]), held.has(TRIGGERS[1]), held.has(TRIGGERS[2])],
    look: [...HAT].find(([id]) => held.has(id))?.[1] ?? 'forward',
    reverse: held.has(REVERSE),
    panic: held.has(PANIC),
  };
}

function idOf({ display, key }: SoftKeyPlace): number {
  if (display !== 'radar') return DISPLAY_BASES[display] + 7 - key;
  return key < 6 ? RADAR_BASES.left + key : RADAR_BASES.right + key - 6;
}
