import { itemAt } from '@podbay/formats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { FlightLog } from '../highlights/flight-log';
import { Tally } from '../playback/sheets/tally';
import { missionOf } from '../testing';
import { toTicks } from '../time';
import { honoursOf, honoursOfPilot } from './honours';
import { MERITS } from './merits';

interface Flight {
  metres: number;
  lifeSeconds: number;
  shots: number;
}

/** The last seat is a bot's. */
const MISSION = missionOf([{}, {}, {}, { bot: 'veteran' }]);

function logOf(flights: readonly Flight[]): FlightLog {
  const tally = new Tally();
  flights.forEach(({ shots }, seat) => tally.of(seat).shots.push(shots));
  const stints = flights.map(({ lifeSeconds }, seat) => {
    return { seat, fromTick: 0, untilTick: toTicks(lifeSeconds) };
  });
  const metres = flights.map((flight) => flight.metres);
  return { mission: MISSION, endTick: toTicks(60), tally, blows: [], stints, metres };
}

it('moves a leader to another honour so that everyone has one, and stars only the very best', () => {
  const log = logOf([
    { metres: 900, lifeSeconds: 60, shots: 0 },
    { metres: 0, lifeSeconds: 40, shots: 0 },
    { metres: 0, lifeSeconds: 5, shots: 12 },
    { metres: 0, lifeSeconds: 5, shots: 99 },
  ]);
  expect(honoursOf(log)).toEqual([
    { seat: 1, title: 'Survivor', citation: '40 seconds in one life', isBest: false },
    { seat: 0, title: 'Trailblazer', citation: '0.9 km covered', isBest: true },
    { seat: 2, title: 'Trigger happy', citation: '12 shots fired', isBest: false },
  ]);
  expect(honoursOfPilot(log, 0).map(({ title }) => title)).toEqual(['Trailblazer', 'Survivor']);
});

it('gives each honour once, only where it is earned, and to as many humans as can have one', () => {
  const flight = fc.record({ metres: fc.nat(200), lifeSeconds: fc.nat(60), shots: fc.nat(20) });
  const promises = (flights: Flight[]): void => {
    const log = logOf(flights);
    const earned = [0, 1, 2].map((seat) =>
      MERITS.filter((merit) => merit.measure(log, seat) >= merit.least).map(({ title }) => title),
    );
    const mostFrom = (seat: number, taken: string[]): number =>
      seat === earned.length
        ? taken.length
        : Math.max(
            mostFrom(seat + 1, taken),
            ...itemAt(earned, seat)
              .filter((title) => !taken.includes(title))
              .map((title) => mostFrom(seat + 1, [...taken, title])),
          );
    const honours = honoursOf(log);
    for (const { seat, title } of honours) expect(earned[seat]).toContain(title);
    expect(new Set(honours.map(({ title }) => title)).size).toBe(honours.length);
    expect(new Set(honours.map(({ seat }) => seat)).size).toBe(mostFrom(0, []));
  };
  fc.assert(fc.property(fc.array(flight, { minLength: 4, maxLength: 4 }), promises), { seed: 1 });
});
