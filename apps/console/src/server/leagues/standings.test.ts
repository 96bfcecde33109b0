import { expect, it } from 'vitest';
import { stageOf, type Heat, type Night } from './night';
import { championOf, standingsOf } from './standings';
import { flown, nightOf } from './testing';

const table = (night: Night) =>
  standingsOf(night).map(({ callsign, points, aheadOn }) => [callsign, points, aheadOn]);

it('gives points by place: a tie shares one, a bot holds one, and void or extra flights get none', () => {
  const heats = [
    { ...flown(3, 2, 1), isVoid: true },
    flown(null, 1, { pilotId: 2, rank: 2 }, 3),
    flown(1, 3),
    flown(1, 2),
  ];
  expect(standingsOf(nightOf(4, { heats, points: [5, 3, 2] }))).toMatchObject([
    { callsign: 'P1', rank: 1, points: 8, seed: 1 },
    { callsign: 'P2', rank: 2, points: 6, seed: 2 },
    { callsign: 'P3', rank: 3, points: 3, seed: null },
    { callsign: 'P4', rank: null, points: 0 },
  ]);
});

it.each<[string, Heat[]]>([
  ['wins', [flown(null, 1), flown(null, 1), flown(2), flown(null, null, 2)]],
  ['headToHead', [flown(null, 2, 1), flown(null, 1), flown(null, null, 2)]],
  ['score', [flown({ pilotId: 1, kills: 9 }), flown({ pilotId: 2, score: 1 })]],
  ['kills', [flown(1), flown({ pilotId: 2, kills: 1 })]],
])('breaks a tie on %s, and says so', (tieBreak, heats) => {
  const points = expect.any(Number);
  expect(table(nightOf(2, { heats }))).toEqual([
    ['P2', points, tieBreak],
    ['P1', points, null],
  ]);
});

it('tries the later tie-breaks only among those who are still level', () => {
  const heats = [flown(1), flown(2), flown({ pilotId: 3, score: 5 })];
  expect(table(nightOf(3, { heats }))).toEqual([
    ['P3', 10, 'score'],
    ['P1', 10, 'lot'],
    ['P2', 10, null],
  ]);
});

it('lets the final order its pilots, with a tie to the higher seed', () => {
  const over = nightOf(4, { flightsEach: 1, finalists: 3, heats: [flown(1, 2, 3, 4)] });
  expect([stageOf(over), championOf(over)]).toEqual(['final', null]);
  expect(championOf({ ...over, finalists: 0 })).toBe('P1');

  const night = { ...over, final: flown(3, { pilotId: 2, rank: 1 }, 1) };
  expect(standingsOf(night).map(({ callsign, seed }) => [callsign, seed])).toEqual([
    ['P2', 2],
    ['P3', 3],
    ['P1', 1],
    ['P4', null],
  ]);
  expect(championOf(night)).toBe('P2');

  const level = nightOf(2, { heats: [flown(1), flown(2)], final: flown(2, 1) });
  expect(standingsOf(level).map(({ aheadOn }) => aheadOn)).toEqual([null, null]);
});

it('keeps a champion who has been deleted from the roster', () => {
  const night = nightOf(2, { heats: [flown(1, 2)], final: flown({ name: 'Gone' }, 1) });
  expect(championOf(night)).toBe('Gone');
  expect(standingsOf(night).map(({ rank }) => rank)).toEqual([2, 3]);
});
