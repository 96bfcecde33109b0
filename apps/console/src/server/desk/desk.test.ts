import {
  DESK_NAMESPACE,
  itemAt,
  type Chart,
  type Desk,
  type DeskReadings,
  type Plot,
} from '@podbay/formats';
import { io, type Socket } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

/** All that a socket hears of one event. */
function record<T>(socket: Socket, event: string): T[] {
  const heard: T[] = [];
  socket.on(event, (payload: T) => heard.push(payload));
  return heard;
}

function dial({ url }: TestConsole, token?: string, extraHeaders = {}): Socket {
  const options = { auth: { token }, extraHeaders, transports: ['websocket'], forceNew: true };
  const socket = io(url + DESK_NAMESPACE, options);
  onTestFinished(() => void socket.close());
  return socket;
}

test('a desk is sent the whole state at once, and follows a mission and its map to the result', async () => {
  const venue = await TestConsole.open();
  const [socket, watcher] = [dial(venue, venue.token), dial(venue, venue.token)];
  const desks = record<Desk>(socket, 'desk');
  const readings = record<DeskReadings>(socket, 'readings');
  const changes = record(socket, 'changed');
  const [unwatched, plots] = [record(socket, 'plots'), record<Plot[]>(watcher, 'plots')];
  watcher.emit('watch', true);
  const shows = (expected: object): Promise<void> =>
    eventually(() => expect(desks.at(-1)).toMatchObject(expected));
  await shows({ bays: [{ name: 'Bay 1' }], stations: [], missions: [], results: [] });
  expect(changes).toEqual([]);

  const screen = new TestScreen(venue);
  await shows({ pairings: [{ code: (await screen.hears('pair')).code }] });
  const station = await screen.pair();
  await shows({ pairings: [], stations: [{ health: { online: true } }] });
  await eventually(() => expect(changes).not.toEqual([]));

  const id = await venue.launch({ scenario: 'kingofthehill', hosts: [pod(station, 'Wraith')] });
  await eventually(() =>
    expect(readings.at(-1)?.loaded[0]?.clock?.elapsedSeconds).toBeGreaterThan(0.5),
  );
  await eventually(() =>
    expect(plots.at(-1)).toMatchObject([
      {
        missionId: id,
        mechs: [{ callsign: 'Wraith', healthPercent: 100 }],
        objectives: [{ kind: 'hill', holder: null }],
      },
    ]),
  );
  expect(unwatched).toEqual([]);

  // The drop zones ring the map, and face its middle.
  const { x, z, headingDegrees } = itemAt(itemAt(itemAt(plots, plots.length - 1), 0).mechs, 0);
  const heading = (headingDegrees * Math.PI) / 180;
  expect((z * Math.cos(heading) - x * Math.sin(heading)) / Math.hypot(x, z)).toBeGreaterThan(0.7);

  const chart = await venue.must<Chart>(`GET missions/${id}/chart`);
  expect(chart.extent).toBeGreaterThan(Math.max(Math.abs(x), Math.abs(z)));
  expect(chart.layers.at(-1)?.path).toMatch(/^(M-?[\d.]+( -?[\d.]+){3,})+$/);

  await venue.must(`POST missions/${id}/stop`);
  await shows({ missions: [], results: [{ id, scores: [{ name: 'Wraith' }] }] });
  expect(await venue.refuses(404, `GET missions/${id}/chart`)).toContain('is not loaded');
});

test("strangers, stations and other sites' pages are refused", async () => {
  const venue = await TestConsole.open();
  const { secret } = await TestScreen.paired(venue);
  const outcomes = [
    dial(venue),
    dial(venue, secret),
    dial(venue, venue.token, { origin: 'http://elsewhere.example' }),
  ].map(
    (socket) =>
      new Promise((resolve) => {
        socket.on('connect', () => resolve('let in')).on('connect_error', () => resolve('refused'));
      }),
  );
  expect(await Promise.all(outcomes)).toEqual(['refused', 'refused', 'refused']);
});
