import { DESK_NAMESPACE, type Desk } from '@podbay/formats';
import { io, type Socket } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

function dial({ url }: TestConsole, token?: string, extraHeaders = {}): Socket {
  const options = { auth: { token }, extraHeaders, transports: ['websocket'], forceNew: true };
  const socket = io(url + DESK_NAMESPACE, options);
  onTestFinished(() => void socket.close());
  return socket;
}

test('a desk is sent the whole state at once, and follows a mission to its result', async () => {
  const venue = await TestConsole.open();
  const desks: Desk[] = [];
  dial(venue, venue.token).on('desk', (desk: Desk) => desks.push(desk));
  const shows = (expected: object): Promise<void> =>
    eventually(() => expect(desks.at(-1)).toMatchObject(expected));
  await shows({ bays: [{ name: 'Bay 1' }], stations: [], missions: [], latest: null });

  const screen = new TestScreen(venue);
  await shows({ pairings: [{ code: (await screen.hears('pair')).code }] });
  const station = await screen.pair();
  await shows({ pairings: [], stations: [{ health: { online: true } }] });

  const id = await venue.launch({ hosts: [pod(station, 'Wraith')] });
  await eventually(() =>
    expect(desks.at(-1)?.missions[0]?.clock?.elapsedSeconds).toBeGreaterThan(0.5),
  );
  await venue.must(`POST missions/${id}/stop`);
  await shows({ missions: [], latest: { id, scores: [{ name: 'Wraith' }] } });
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
