import { seededRandom } from '@podbay/sim';
import { expect, test } from 'vitest';
import { amend } from './amend';

const FLOWN = [
  { position: 0, score: 900, adjustment: 0, kills: 2, deaths: 0 },
  { position: 1, score: 500, adjustment: 0, kills: 2, deaths: 0 },
  { position: 2, score: 100, adjustment: 0, kills: 0, deaths: 3 },
];
const table = (rows) => rows.map(({ position, score, rank }) => [position, score, rank]);

test('corrections add up, and ranks follow by the rules of the mission', () => {
  const corrections = [
    { position: 1, points: 500 },
    { position: 1, points: -100 },
    { position: 2, points: 800 },
  ];
  expect(table(amend(FLOWN, corrections))).toEqual([
    [0, 900, 1],
    [1, 900, 1],
    [2, 900, 3],
  ]);
});

test('any run of corrections and undoings gives what the remaining ones give afresh', () => {
  const random = seededRandom(5);
  const byPosition = (rows) => rows.toSorted((a, b) => a.position - b.position);
  const corrections = [];
  let rows = FLOWN;
  for (let step = 0; step < 200; step++) {
    if (random() < 0.45) corrections.splice(Math.floor(random() * corrections.length), 1);
    else corrections.push({ position: step % 3, points: Math.round(random() * 1000) - 500 });
    rows = amend(rows, corrections);
    expect(byPosition(rows)).toEqual(byPosition(amend(FLOWN, corrections)));
  }
});
