import type { PilotSheet } from '@podbay/formats';
import { expect, it } from 'vitest';
import { chosenOf } from './chosen';
import { rowsOf } from './damage-table';
import { accuracyOf, figure, ticksWithin } from './figures';
import { pilotLinkOf } from './pilot-link';

function pilotsOf(bots: boolean[]): PilotSheet[] {
  return bots.map((bot, seat) => ({ seat, bot }) as PilotSheet);
}

it('names its pilot in the link, by seat if the callsign would make the code too fine', () => {
  expect(pilotLinkOf('/replay/k', { name: 'R&D #1+', seat: 2 })).toBe(
    '/replay/k?pilot=R%26D%20%231%2B',
  );
  expect(pilotLinkOf('/replay/k', { name: '龍'.repeat(20), seat: 2 })).toBe('/replay/k?seat=2');
});

it("prints the humans' sheets unless asked for others, or there are none", () => {
  const seatsOf = (bots: boolean[], whose?: string): number[] =>
    chosenOf({ pilots: pilotsOf(bots) }, whose).map(({ seat }) => seat);
  expect(seatsOf([true, false, false])).toEqual([1, 2]);
  expect(seatsOf([true, false, false], 'all')).toEqual([0, 1, 2]);
  expect(seatsOf([true, false, false], '0')).toEqual([0]);
  expect(seatsOf([true, false, false], '7')).toEqual([1, 2]);
  expect(seatsOf([true, true])).toEqual([0, 1]);
});

it('lists 32 pilots at most, with the owner of the sheet among them', () => {
  const pilots = pilotsOf(Array(40).fill(false));
  for (const pilot of pilots) {
    expect(rowsOf(pilots, pilot)).toHaveLength(32);
    expect(rowsOf(pilots, pilot)).toContain(pilot);
  }
});

it('writes figures for paper', () => {
  expect([12345.6, -300, -0.2].map(figure)).toEqual(['12,346', '−300', '0']);
  expect([accuracyOf([{ shots: 3, hits: 2 }]), accuracyOf([])]).toEqual(['67%', '–']);
  expect(ticksWithin(-100, 4200, 5)).toEqual([0, 1000, 2000, 3000, 4000]);
  expect(ticksWithin(0, 1, 5)).toEqual([0, 1]);
});
