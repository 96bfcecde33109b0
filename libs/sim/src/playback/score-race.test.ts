import { expect, it } from 'vitest';
import { missionOf } from '../testing';
import { toTicks } from '../time';
import { scoreRaceOf } from './score-race';

function leadsIn(teams: (string | null)[], ...awards: [seconds: number, number, number][]) {
  const seats = missionOf(teams.map((_, seat) => ({ name: `P${seat}` }))).seats.map((seat) => {
    return { ...seat, team: teams[seat.index] ?? null };
  });
  const timed = awards.map(([seconds, seat, points]) => ({ tick: toTicks(seconds), seat, points }));
  return scoreRaceOf(seats, timed).leadChanges.map(({ tick, runner }) => [tick / 60, runner.name]);
}

it('marks a lead that is taken or handed over, but not a tie or a flicker', () => {
  const leads = leadsIn(
    [null, null],
    [1, 0, 10],
    [5, 1, 10],
    [9, 1, 5],
    [10, 0, 10],
    [20, 0, -100],
  );
  expect(leads).toEqual([
    [1, 'P0'],
    [20, 'P1'],
  ]);
});

it('races teams on their totals', () => {
  expect(leadsIn(['red', 'blue', 'blue'], [1, 0, 15], [5, 1, 10], [9, 2, 10])).toEqual([
    [1, 'Team red'],
    [9, 'Team blue'],
  ]);
});
