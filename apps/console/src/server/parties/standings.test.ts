import { expect, it } from 'vitest';
import { standingsOf, type HeatScore } from './standings';

const members = ['Ada', 'Bo', 'Cy', 'Di'].map((callsign, at) => ({ pilotId: at + 1, callsign }));
const flight = (pilotId: number | null, round: number, score: number, rank = 2): HeatScore => ({
  pilotId,
  round,
  score,
  rank,
  kills: 2,
  deaths: 1,
});

it('ranks by total, shares a rank on a tie, and lists last whoever has not flown', () => {
  const flights = [flight(2, 1, -50), flight(3, 1, 100), flight(3, 2, 200, 1), flight(4, 2, 300)];
  const standings = standingsOf(members, [...flights, flight(null, 1, 999)], 2);
  expect(standings.map(({ callsign, rank, rounds }) => [callsign, rank, rounds])).toEqual([
    ['Cy', 1, [100, 200]],
    ['Di', 1, [null, 300]],
    ['Bo', 3, [-50, null]],
    ['Ada', null, [null, null]],
  ]);
  expect(standings[0]).toMatchObject({ total: 300, wins: 1, kills: 4, deaths: 2 });
});

it('counts only the later of two flights in one round', () => {
  const [first] = standingsOf(members, [flight(1, 1, 500), flight(1, 1, 20)], 1);
  expect(first).toMatchObject({ callsign: 'Ada', total: 20, kills: 2 });
});
