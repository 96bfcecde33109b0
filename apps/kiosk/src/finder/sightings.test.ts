// What the listener is told, and when.
import type { ConsoleAdvert } from '@podbay/formats';
import { expect, test } from 'vitest';
import { MAX_CONSOLES, MAX_MISSED_ROUNDS, Sightings } from './sightings';

const NORTH = { id: 'a1', name: 'North Pier', origin: 'http://192.0.2.10:4100' };

function watched(): { sightings: Sightings; told: ConsoleAdvert[][] } {
  const told: ConsoleAdvert[][] = [];
  return { sightings: new Sightings((consoles) => told.push(consoles)), told };
}

test('a new name replaces the old, a new address is listed beside it, and a repeat is no news', () => {
  const { sightings, told } = watched();
  const renamed = { ...NORTH, name: 'The Pier' };
  const moved = { ...renamed, origin: 'http://192.0.2.11:4100' };
  for (const advert of [NORTH, NORTH, renamed, moved]) sightings.add(advert);
  expect(told).toEqual([[NORTH], [renamed], [renamed, moved]]);
});

test('a console is forgotten only when it misses several rounds running', () => {
  const { sightings, told } = watched();
  for (let answers = 0; answers < 2; answers++) {
    sightings.add(NORTH);
    for (let round = 0; round <= MAX_MISSED_ROUNDS; round++) sightings.endRound();
  }
  expect(told).toEqual([[NORTH]]);
  sightings.endRound();
  expect(told).toEqual([[NORTH], []]);
});

test('the list has a limit', () => {
  const { sightings, told } = watched();
  for (let at = 0; at <= MAX_CONSOLES; at++) sightings.add({ ...NORTH, id: `${at}` });
  expect(told.at(-1)).toHaveLength(MAX_CONSOLES);
});
