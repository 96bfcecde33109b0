import { expect, it } from 'vitest';
import { tell, worldOf } from '../testing';
import { toTicks } from '../time';
import { folded } from './fold';

const score = (tick: number, points: number) =>
  ({ kind: 'score', tick, seat: 0, points, reason: 'kill' }) as const;

it('adds each new event once, and starts again from what a world still remembers', () => {
  const pointsOf = folded<number[]>(
    () => [],
    (points, event) => void (event.kind === 'score' && points.push(event.points)),
  );
  const [world, other] = [worldOf([{}]), worldOf([{}])];
  tell(world, 1, score(1, 5));
  const first = pointsOf(world);
  tell(world, 2, score(2, 7));
  expect([pointsOf(world), pointsOf(world), pointsOf(other)]).toEqual([[5, 7], [5, 7], []]);
  expect(pointsOf(world)).toBe(first);

  tell(world, toTicks(20), score(toTicks(20), 9));
  expect(pointsOf(world)).toEqual([9]);
  world.receive({ kind: 'snapshot', tick: 1, roomTick: 1, epoch: 0, packets: [score(1, 5)] });
  expect(pointsOf(world)).toEqual([5]);
});
