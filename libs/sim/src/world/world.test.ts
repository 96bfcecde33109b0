import { expect, it } from 'vitest';
import { tell, worldOf } from '../testing';
import { toTicks } from '../time';

const FIRE = { kind: 'fire', seat: 0, weapon: 0, x: 0, y: 0, z: 0, struck: 'nothing' } as const;
const SEVERED = {
  kind: 'severed',
  seat: 0,
  life: 1,
  zone: 0,
  x: 0,
  y: 0,
  z: 0,
  heading: 0,
} as const;

it('gives the events of one kind, until they are forgotten or a snapshot replaces them', () => {
  const world = worldOf([{}]);
  const ticksOf = (kind: 'fire' | 'severed'): number[] =>
    world.eventsOf(kind).map(({ tick }) => tick);
  tell(world, 1, { ...FIRE, tick: 1 }, { ...SEVERED, tick: 1 });
  tell(world, 2, { ...FIRE, tick: 2 });
  expect([ticksOf('fire'), ticksOf('severed')]).toEqual([[1, 2], [1]]);

  tell(world, toTicks(5));
  expect([ticksOf('fire'), ticksOf('severed')]).toEqual([[], [1]]);

  world.receive({ kind: 'snapshot', tick: 3, packets: [{ ...FIRE, tick: 3 }] });
  expect([ticksOf('fire'), ticksOf('severed')]).toEqual([[3], []]);
});
