import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange, GAP_EMS, heightOf, pageAt } from './turns';

const PANEL = { width: 22.8, height: 25 };

test('every row is shown once, in order, and no page overflows', () => {
  const ems = fc.integer({ min: 5, max: 70 });
  const counts = fc.array(fc.integer({ min: 0, max: 128 }), { maxLength: 12 });
  const fits = fc.property(counts, fc.record({ width: ems, height: ems }), (cards, room) => {
    const { zoom, across, pages } = arrange(cards, room, 10.8);
    const rowsOf = (card: number, from: number, until: number): string[] =>
      Array.from({ length: until - from }, (_, row) => `${card} ${from + row}`);
    expect(pages.flat().flatMap(({ card, from, until }) => rowsOf(card, from, until))).toEqual(
      cards.flatMap((count, card) => rowsOf(card, 0, count)),
    );
    for (const page of pages) {
      const height = page.reduce((sum, part) => sum + heightOf(part) + GAP_EMS, -GAP_EMS);
      expect(height * zoom).toBeLessThanOrEqual(room.height + 1e-9);
      expect(page.every(({ from, until, lines }) => until - from <= lines * across)).toBe(true);
    }
  });
  fc.assert(fits, { seed: 1, numRuns: 100 });
});

test('one bay is set large, and three bays or 32 pilots still fit at once', () => {
  expect(arrange([8], PANEL, 10.8)).toMatchObject({ zoom: 1.6, across: 1, pages: { length: 1 } });
  expect(arrange([8, 8, 8], PANEL, 10.8)).toMatchObject({ across: 2, pages: { length: 1 } });
  expect(arrange([32], PANEL, 10.8)).toMatchObject({ across: 2, pages: { length: 1 } });
});

test('pages take turns, and a favoured first comes back between the others', () => {
  const turns = [0, 1, 2, 3, 4, 5];
  expect(turns.map((turn) => pageAt(turn, 3))).toEqual([0, 1, 2, 0, 1, 2]);
  expect(turns.map((turn) => pageAt(turn, 3, true))).toEqual([0, 1, 0, 2, 0, 1]);
  expect(turns.map((turn) => pageAt(turn, 1, true))).toEqual([0, 0, 0, 0, 0, 0]);
});
