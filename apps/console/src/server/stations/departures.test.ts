import { expect, test } from 'vitest';
import { Departures } from './departures';

const SEATS = [{ callsign: 'Wraith' }, { callsign: 'Anvil' }];

/** Pods 1, 2 and so on, in these seats of mission 7. */
function pods(...seats: (number | null)[]) {
  return seats.map((seat, at) => ({
    id: at + 1,
    name: `Pod ${at + 1}`,
    missionId: seat === null ? null : 7,
    seat,
  }));
}

test('a pod that loses its seat knows where its pilot went, until it has another or the mission ends', () => {
  const departures = new Departures();
  const after = (stations: ReturnType<typeof pods>, isLoaded = true) => {
    departures.follow(stations, () => (isLoaded ? SEATS : undefined));
    return stations.map(({ id }) => departures.from(id));
  };
  const removed = { callsign: 'Anvil', movedTo: null };

  expect(after(pods(0, 1, null))).toEqual([null, null, null]);
  expect(after(pods(null, null, 0))).toEqual([
    { callsign: 'Wraith', movedTo: 'Pod 3' },
    removed,
    null,
  ]);
  expect(after(pods(0, null, null))).toEqual([
    null,
    removed,
    { callsign: 'Wraith', movedTo: 'Pod 1' },
  ]);
  expect(after(pods(null, null, null), false)).toEqual([null, null, null]);
});

test('a pilot who is left out before the launch is not taken for the next, who gets their seat’s number', () => {
  const departures = new Departures();
  departures.follow(pods(0, 1), () => SEATS);
  departures.follow(pods(null, 0), () => SEATS.slice(1));
  expect([departures.from(1), departures.from(2)]).toEqual([
    { callsign: 'Wraith', movedTo: null },
    null,
  ]);
});
