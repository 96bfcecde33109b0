import type { Tuning } from '@podbay/formats';
import { expect, test } from 'vitest';
import { choose, type Candidate } from './choose';

const of = (missionId: number, bayId: number, stage: Candidate['stage'], pilot: string) => ({
  missionId,
  bay: { id: bayId, name: `Bay ${bayId}` },
  stage,
  callsigns: [pilot],
});
const VENUE = [
  of(1, 1, 'over', 'Anvil'),
  of(2, 1, 'boarding', 'Rook'),
  of(3, 2, 'flying', 'Wraith'),
  of(4, 3, 'flying', 'Zoë'),
];

test.each<[string, Tuning, number | undefined, number | undefined]>([
  ['a newcomer gets the flight that was booked first', {}, undefined, 3],
  ['a flight is seen out', {}, 4, 4],
  ['so is its podium', {}, 1, 1],
  ['a line-up gives way to a flight', {}, 2, 3],
  ['a friend in flight comes before the flight that is on', { callsign: 'ZOË' }, 3, 4],
  ["a friend's line-up comes before a stranger's flight", { callsign: 'rook' }, undefined, 2],
  ['but does not interrupt one', { callsign: 'Rook' }, 3, 3],
  ["a friend's podium is seen out", { callsign: 'Anvil' }, 1, 1],
  ['a chosen bay comes before a friend', { bayId: 2, callsign: 'Zoë' }, 4, 3],
  ['a bay may be named in any case', { bayName: 'bay 1' }, undefined, 2],
  ['an idle bay shows nothing', { bayId: 9 }, 3, undefined],
  ['a named mission is the only one', { missionId: 1 }, 3, 1],
])('%s', (_, tuning, watchingId, expected) => {
  expect(choose(VENUE, tuning, watchingId)?.missionId).toBe(expected);
});
