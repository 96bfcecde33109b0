import { expect, it } from 'vitest';
import { addedTime, type AddedTime } from './added-time';

/** What is shown at each step of a clock, given as [elapsed, length]. */
function shownOver(...steps: [number, number][]): (number | undefined)[] {
  const clocks = steps.map(([elapsedSeconds, lengthSeconds]) => ({
    elapsedSeconds,
    lengthSeconds,
  }));
  let shown: AddedTime | null = null;
  return clocks
    .slice(1)
    .map((now, at) => (shown = addedTime(shown, clocks[at] ?? now, now))?.seconds);
}

it('shows added time for a few seconds of the mission, and sums additions in a row', () => {
  expect(shownOver([9, 60], [10, 60], [10, 120], [12, 150], [17, 150], [18, 150])).toEqual([
    undefined,
    60,
    90,
    90,
    undefined,
  ]);
});

it('takes the notice down when the mission is stopped', () => {
  expect(shownOver([10, 60], [10, 120], [11, 11])).toEqual([60, undefined]);
});
