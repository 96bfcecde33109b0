import { MAX_PILOTS } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { expect, it } from 'vitest';
import { billingOf, dealCards, GAP_EMS } from './line-up';

it.each([
  { width: 64, height: 24 },
  { width: 28, height: 43 },
])('fits any number of cards into %o, upright for a bay of eight', (room) => {
  for (let count = 1; count <= MAX_PILOTS; count++) {
    const { columns, card, scale } = dealCards(count, room);
    const rows = Math.ceil(count / columns);
    expect(columns * (card.width + GAP_EMS) * scale).toBeLessThan(room.width + 0.001);
    expect(rows * (card.height + GAP_EMS) * scale).toBeLessThan(room.height + 0.001);
  }
  expect([8, 32].map((count) => dealCards(count, room).upright)).toEqual([true, false]);
});

it('bills a team together, with its humans first', () => {
  const seats = [
    { callsign: 'A', team: 'red', bot: 'novice' },
    { callsign: 'B', team: 'blue', bot: null },
    { callsign: 'C', team: 'red', bot: null },
  ] as Seat[];
  expect(billingOf(seats).map(({ callsign }) => callsign)).toEqual(['C', 'A', 'B']);
});
