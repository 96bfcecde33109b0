// A kiosk left to itself: a console that is late, and a page that crashes, hangs or will not load.
import { expect, test, vi } from 'vitest';
import { NORTH, TestKiosk } from './testing';

async function running(): Promise<TestKiosk> {
  const kiosk = new TestKiosk();
  kiosk.serve(NORTH);
  await kiosk.start('192.0.2.10');
  return kiosk;
}

test('it waits for a console that boots after it, and says so once', async () => {
  const kiosk = new TestKiosk();
  await kiosk.start('192.0.2.10');
  await kiosk.pass(60);
  const trouble = { kind: 'unreachable', detail: 'It is off.' };
  expect(kiosk.view).toEqual({ page: 'waiting', address: `${NORTH.origin}/station`, trouble });
  expect(kiosk.log.filter((line) => line.endsWith('It is off.'))).toHaveLength(1);

  kiosk.serve(NORTH);
  await kiosk.pass(4);
  expect(kiosk.station.url).toMatch(
    /^http:\/\/192.0.2.10:4100\/station\?slot=kiosk#secret=\w{48}$/,
  );
  expect([...kiosk.desktop.windows]).toEqual([kiosk.station]);
  expect(kiosk.desktop.focused).toBe(kiosk.station);
  expect(kiosk.listeners.size).toBe(0);
});

test('a page that is up is left alone while the console is away', async () => {
  const kiosk = await running();
  const { station } = kiosk;
  kiosk.unplug(NORTH);
  await kiosk.pass(60);
  expect([...kiosk.desktop.windows].map((window) => window === station)).toEqual([true]);
});

test('a crashed page comes back as the same station, more slowly each time until it lasts', async () => {
  const kiosk = await running();
  const { url } = kiosk.station;
  const secondsToRecover = async (): Promise<number> => {
    kiosk.station.events.onLost('It crashed.');
    await kiosk.pass();
    expect(kiosk.view).toMatchObject({ trouble: { kind: 'recovering', detail: 'It crashed.' } });
    let seconds = 0;
    for (; kiosk.view; seconds += 0.5) await kiosk.pass(0.5);
    return seconds;
  };
  for (const seconds of [0.5, 1, 2, 4]) expect(await secondsToRecover()).toBe(seconds);
  await kiosk.pass(60);
  expect(await secondsToRecover()).toBe(0.5);
  expect(kiosk.station.url).toBe(url);
  expect(kiosk.desktop.wasBare).toBe(false);
});

test('a busy page is waited for, and a hung one is replaced', async () => {
  const kiosk = await running();
  const { station } = kiosk;
  for (const isHung of [true, false, true]) {
    station.isHung = isHung;
    await kiosk.pass(20);
  }
  expect(kiosk.station).toBe(station);
  await kiosk.pass(15);
  expect(kiosk.station).not.toBe(station);
  expect(kiosk.view).toBeUndefined();
});

test('a load that fails, stalls or is cut short is tried again, and the secret is never shown', async () => {
  const kiosk = new TestKiosk();
  await kiosk.start(NORTH.origin);
  kiosk.desktop.load = vi
    .fn<(url: string) => Promise<void>>(() => Promise.resolve())
    .mockImplementationOnce((url) => Promise.reject(new Error(`ERR_FAILED ${url}`)))
    .mockImplementationOnce(() => new Promise(() => undefined))
    .mockImplementationOnce(async () => kiosk.unplug(NORTH));
  kiosk.serve(NORTH);
  await kiosk.pass(70);
  kiosk.serve(NORTH);
  await kiosk.pass(4);
  expect(kiosk.log.slice(2).map((line) => line.replace(/^\S+ /, ''))).toEqual([
    `ERR_FAILED ${NORTH.origin}/station?slot=kiosk`,
    'The page did not load.',
    'The console went away while the page was loading.',
    'It is off.',
    'The page is up.',
  ]);
});

test('the waiting page comes back too', async () => {
  const kiosk = new TestKiosk();
  await kiosk.start(NORTH.origin);
  const [lost] = kiosk.desktop.panels;
  lost?.events.onLost('It crashed.');
  await kiosk.pass(1);
  expect(kiosk.desktop.panels.map((panel) => panel === lost)).toEqual([false]);
  expect(kiosk.view?.page).toBe('waiting');
});

test('it ends with no window and no timer, and starts again as the same station', async () => {
  const kiosk = await running();
  const { url } = kiosk.station;
  await kiosk.pressStaffKey();
  await kiosk.request({ type: 'quit' });
  expect([kiosk.isRunning, kiosk.desktop.windows.size, vi.getTimerCount()]).toEqual([false, 0, 0]);
  await kiosk.start();
  expect(kiosk.station.url).toBe(url);
});
