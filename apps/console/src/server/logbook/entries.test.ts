import { FIRST_RATING, LOWEST_RATING } from '@podbay/formats';
import { ranked } from '@podbay/sim';
import { expect, test } from 'vitest';
import { entriesOf, NO_TOTALS, type Finisher } from './entries';

/** A row with no pilot is a bot's, unless it says otherwise. */
function count(...rows: (Partial<Finisher> & { score: number })[]) {
  const rest = { pilotId: null, team: null, kills: 0, deaths: 0, shots: 0, hits: 0, before: null };
  const finishers = ranked(rows.map((row) => ({ ...rest, bot: !row.pilotId, ...row })));
  const entries = entriesOf(finishers.map((finisher, position) => ({ ...finisher, position })));
  return entries.sort((a, b) => a.pilotId - b.pilotId);
}
const ratings = (...rows: Parameters<typeof count>) => count(...rows).map(({ rating }) => rating);
const wins = (...rows: Parameters<typeof count>) => count(...rows).map(({ isWin }) => isWin);

const [WINNER, LOSER] = [
  { pilotId: 1, score: 500 },
  { pilotId: 2, score: 100 },
];

test("two newcomers get OpenSkill's own figures, and the mission joins their totals", () => {
  const before = { ...NO_TOTALS, missions: 2, wins: 1, kills: 5, shots: 10, hits: 1, points: 40 };
  expect(
    count({ ...WINNER, kills: 2, shots: 9, hits: 4, before }, { ...LOSER, deaths: 2 }),
  ).toMatchObject([
    {
      mu: 27.6354,
      sigma: 8.0659,
      rating: 1138,
      missions: 3,
      wins: 2,
      kills: 7,
      shots: 19,
      hits: 5,
      points: 540,
    },
    { mu: 22.3646, sigma: 8.0659, rating: 927, missions: 1, wins: 0, deaths: 2, points: 100 },
  ]);
});

test('those who tie move alike and share the win, unless nobody was beaten', () => {
  const level = { ...WINNER, pilotId: 3 };
  const [first = 0, last = 0, alsoFirst] = ratings(WINNER, LOSER, level);
  expect(alsoFirst).toBe(first);
  expect(first).toBeGreaterThan(last);
  expect(wins(WINNER, LOSER, level)).toEqual([true, false, true]);
  expect(wins(WINNER, level)).toEqual([false, false]);
  expect(wins(WINNER)).toEqual([false]);
});

test('bots move no rating, but one that comes first takes the win', () => {
  const bots = [{ score: 900 }, { score: 300 }, { score: 0 }];
  expect(ratings(WINNER, LOSER, ...bots)).toEqual(ratings(WINNER, LOSER));
  expect(wins(WINNER, LOSER, ...bots)).toEqual([false, false]);
  expect(count(WINNER, { score: 0 })).toMatchObject([
    { rating: FIRST_RATING, missions: 1, wins: 1 },
  ]);
});

test("a team moves together, by its total with its bots' points", () => {
  const table = [
    { pilotId: 1, team: 'red', score: 900 },
    { pilotId: 2, team: 'red', score: 0 },
    { pilotId: 3, team: 'blue', score: 400 },
    { pilotId: 4, team: 'blue', score: 400 },
  ];
  const [red = 0, otherRed, blue = 0, otherBlue] = ratings(...table);
  expect([otherRed, otherBlue]).toEqual([red, blue]);
  expect(red).toBeGreaterThan(blue);
  expect(ratings(...table, { team: 'blue', score: 200 })).toEqual([blue, blue, red, red]);
  expect(wins(...table, { team: 'blue', score: 200 })).toEqual([false, false, true, true]);
});

test('a pilot whose team bots have filled is no underdog, and one who flies alone is', () => {
  const blues = [2, 3].map((pilotId) => ({ pilotId, team: 'blue', score: 0 }));
  const red = { pilotId: 1, team: 'red', score: 900 };
  const [amongHumans = 0] = ratings(red, ...blues, { pilotId: 4, team: 'red', score: 0 });
  expect(ratings(red, ...blues, { team: 'red', score: 0 })[0]).toBe(amongHumans);
  expect(ratings(red, ...blues)[0]).toBeGreaterThan(amongHumans);
});

test('a deleted pilot is still somebody to have beaten', () => {
  expect(ratings(WINNER, { score: 100, bot: false })).toEqual(ratings(WINNER, LOSER).slice(0, 1));
});

test('no run of defeats takes a rating below the lowest', () => {
  const before = { ...NO_TOTALS, mu: -20 };
  expect(ratings(WINNER, { ...LOSER, before })[1]).toBe(LOWEST_RATING);
});
