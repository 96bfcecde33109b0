import type { List, Station } from '@podbay/formats';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('a station is offline within 3 s of its last word, and back with its next', async () => {
  // Only the beats are faked, so that the socket says nothing between them.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const venue = await TestConsole.open();
  const screen = await TestScreen.paired(venue);
  const isOnline = async (): Promise<boolean> =>
    (await venue.must<List<Station>>('GET stations')).items[0].health.online;
  const speak = (): Promise<unknown> => screen.socket.emitWithAck('message', null);

  await speak();
  vi.advanceTimersByTime(2000);
  expect(await isOnline()).toBe(true);
  await speak();
  vi.advanceTimersByTime(2750);
  expect([await isOnline(), screen.socket.connected]).toEqual([false, true]);
  await speak();
  vi.advanceTimersByTime(250);
  await eventually(async () => expect(await isOnline()).toBe(true));
});
