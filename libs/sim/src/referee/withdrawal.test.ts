import { expect, it } from 'vitest';
import { refereed } from './testing';

it.each([
  [1, { status: 'dead', deaths: 1, killer: 0 }, 1],
  [0.99, { status: 'withdrawn', deaths: 0 }, 0],
])('rules on a silent mech whose leg is at %d', (level, fate, kills) => {
  const { mission, say, about, hit, silent, wait, standing } = refereed('freeforall', [{}, {}]);
  const { zones } = mission.seats[1].blueprint;
  const leg = zones.findIndex((zone) => zone.leg);
  hit(0, 1, 10);
  say({ kind: 'condition', ...about(1), zones: zones.map((_, at) => (at === leg ? level : 0)) });
  silent.add(1);
  wait(3);
  wait(1);
  expect(standing(1)).toMatchObject(fate);
  expect(standing(0).kills).toBe(kills);
});
