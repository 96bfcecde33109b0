import { itemAt, type Desk, type Station } from '@podbay/formats';
import { expect, it } from 'vitest';
import { offlineStations, sparePods } from '../desk/desk-view';
import { desk, station } from '../test-venue';
import { linkStatus } from './sitelink';

const away = { ...itemAt(desk.bays, 1), site: 'Harbourside' };
const deskWith = (...stations: Station[]): Desk => ({
  ...desk,
  bays: [itemAt(desk.bays, 0), away],
  stations,
});
const idsOf = (stations: Station[]) => stations.map(({ id }) => id);

it('judges a link by the middle station of its own bay', () => {
  const statusAt = (...delays: (number | null)[]) => {
    const pods = delays.map((roundTripMs, id) => {
      const pod = station(id + 2, 'pod', away.id);
      return { ...pod, health: { ...pod.health, roundTripMs } };
    });
    return linkStatus(away, [station(1, 'pod'), ...pods]);
  };
  expect(statusAt(148, 900, 181)).toEqual({ label: '180 ms', tone: 'good' });
  expect(statusAt(400, 420, 90)).toEqual({ label: 'Slow, 400 ms', tone: 'busy' });
  expect([statusAt(null).label, statusAt().label]).toEqual(['Linked', 'No link']);
});

it('lists another venue’s offline stations only while that venue is open', () => {
  const dark = [station(1, 'pod', 1, false), station(2, 'pod', 2, false)];
  expect(idsOf(offlineStations(deskWith(...dark)))).toEqual([1]);
  expect(idsOf(offlineStations(deskWith(...dark, station(3, 'pod', 2))))).toEqual([1, 2]);
});

it('offers a pilot no spare pod at another venue', () => {
  const both = deskWith(station(1, 'pod'), station(2, 'pod', 2), station(3, 'pod', 2));
  expect(idsOf(sparePods(both, { bayIds: [1] }))).toEqual([1]);
  expect(idsOf(sparePods(both, { bayIds: [1, 2] }))).toEqual([1, 2, 3]);
  expect(idsOf(sparePods(both, { bayIds: [1, 2] }, 2))).toEqual([2, 3]);
});
