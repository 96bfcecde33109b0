// What a technician sets up: monitors, serial ports and starting at login.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { LayoutChoice } from '../layout';
import { monitorAt } from './fake-desktop';
import { NORTH, SOUTH, TestKiosk } from './testing';

const [LEFT, MIDDLE, RIGHT] = [monitorAt(0), monitorAt(800), monitorAt(1600)] as const;
const THREE: LayoutChoice = {
  layout: 'three',
  monitors: [
    { ...LEFT, shows: 'radar' },
    { ...MIDDLE, shows: 'main' },
    { ...RIGHT, shows: 'span' },
  ],
};
const RIO = { key: 'usb-1', label: 'COM3' };

async function running(): Promise<TestKiosk> {
  const kiosk = new TestKiosk();
  kiosk.monitors = [LEFT, MIDDLE, RIGHT];
  kiosk.serve(NORTH);
  await kiosk.start(NORTH.origin);
  return kiosk;
}

function leftEdges({ station }: TestKiosk): Record<string, number> {
  const windows = [['main', station] as const, ...station.displays];
  return Object.fromEntries(windows.map(([name, { bounds }]) => [name, bounds.x]));
}

test('the menu opens over a hung page, keeps the keyboard as it is replaced, and closes itself', async () => {
  const kiosk = await running();
  kiosk.station.isHung = true;
  await kiosk.pressStaffKey();
  await kiosk.pressStaffKey();
  await kiosk.pass(60);
  expect(kiosk.station.isHung).toBe(false);
  expect(kiosk.view).toMatchObject({ page: 'menu', trouble: null });
  expect(kiosk.desktop.focused).toBe(kiosk.desktop.panels[0]);
  await kiosk.pass(120);
  expect(kiosk.view).toBeUndefined();
  expect(kiosk.desktop.focused).toBe(kiosk.station);
});

test('without the staff key, a request does nothing', async () => {
  const kiosk = new TestKiosk();
  await kiosk.start(NORTH.origin);
  await kiosk.request({ type: 'quit' }, { type: 'connect', url: SOUTH.origin });
  kiosk.desktop.panels[0]?.events.onRequest(null);
  expect(kiosk.view).toMatchObject({ page: 'waiting', address: `${NORTH.origin}/station` });
});

test('the overlay is on every monitor with one draft, and its layout outlasts a reboot', async () => {
  const kiosk = await running();
  await kiosk.pressStaffKey();
  await kiosk.request({ type: 'open', page: 'identify' }, { type: 'draftLayout', layout: THREE });
  expect(kiosk.desktop.panels.map(({ bounds, view }) => ({ bounds, ...view }))).toMatchObject(
    kiosk.monitors.map(({ bounds }, here) => ({ bounds, here, draft: THREE })),
  );
  expect(leftEdges(kiosk)).toEqual({ main: 0 });

  await kiosk.request({ type: 'saveLayout', layout: THREE });
  expect(kiosk.desktop.panels.map(({ bounds }) => bounds)).toEqual([MIDDLE.bounds]);
  expect(leftEdges(kiosk)).toEqual({ radar: 0, main: 800, span: 1600 });
  await kiosk.stop();
  kiosk.monitors = [RIGHT, LEFT, MIDDLE];
  await kiosk.start();
  expect(leftEdges(kiosk)).toEqual({ radar: 0, main: 800, span: 1600 });
  expect(kiosk.desktop.focused).toBe(kiosk.station);
});

test('a display goes with its monitor and returns with it, or after it is closed', async () => {
  const kiosk = await running();
  await kiosk.pressStaffKey();
  await kiosk.request({ type: 'saveLayout', layout: THREE }, { type: 'back' });
  await kiosk.attach([LEFT, MIDDLE]);
  await kiosk.attach([]);
  await kiosk.pass(5);
  expect(leftEdges(kiosk)).toEqual({ radar: 0, main: 800 });
  await kiosk.attach([LEFT, MIDDLE, RIGHT]);
  await kiosk.station.displays.get('radar')?.close();
  await kiosk.pass(1);
  expect(leftEdges(kiosk)).toEqual({ radar: 0, main: 800, span: 1600 });
  expect(kiosk.station.events.boundsForPopup(`${NORTH.origin}/pod?window=heat`)).toBeNull();
});

test("the layout's other monitors are covered while they have no display", async () => {
  const kiosk = await running();
  const covered = (): number[] => kiosk.desktop.covers.map(({ bounds }) => bounds.x);
  await kiosk.pressStaffKey();
  expect(covered()).toEqual([]);
  await kiosk.request({ type: 'saveLayout', layout: THREE }, { type: 'back' });
  await kiosk.station.displays.get('span')?.close();
  await kiosk.pass();
  expect(covered()).toEqual([1600]);
  expect(kiosk.desktop.focused).toBe(kiosk.station);
  await kiosk.pass(1);
  expect(covered()).toEqual([]);

  kiosk.station.events.onLost('It crashed.');
  await kiosk.pass();
  expect(covered()).toEqual([0, 1600]);
  await kiosk.pass(1);
  expect(covered()).toEqual([]);
  kiosk.unplug(NORTH);
  await kiosk.stop();
  await kiosk.start();
  expect(covered()).toEqual([0, 1600]);
  await kiosk.stop();
  expect(kiosk.desktop.windows.size).toBe(0);
});

test.each(['', '/pod#secret=given'])('a new station stays new (%#)', async (path) => {
  const kiosk = new TestKiosk();
  kiosk.serve(NORTH);
  await kiosk.start(`${NORTH.origin}${path}`);
  const copied = kiosk.station.url;
  await kiosk.pressStaffKey();
  await kiosk.request({ type: 'newStation' });
  const { url } = kiosk.station;
  expect(url).not.toBe(copied);
  await kiosk.stop();
  await kiosk.start();
  expect(kiosk.station.url).toBe(url);
});

test('a chosen port is granted to the console alone, until staff forget it', async () => {
  const kiosk = await running();
  const choose = (origin: string): Promise<unknown> =>
    kiosk.station.events.choosePort(origin, [RIO]);
  const isGranted = (origin: string): boolean =>
    kiosk.station.events.grantedPortKeys(origin).includes(RIO.key);
  expect(await choose(SOUTH.origin)).toBeNull();
  const cancelled = choose(NORTH.origin);
  await kiosk.pass();
  await kiosk.request({ type: 'quit' }, { type: 'back' });
  expect([await cancelled, isGranted(NORTH.origin)]).toEqual([null, false]);

  const chosen = choose(NORTH.origin);
  await kiosk.pass();
  await kiosk.request({ type: 'choosePort', key: RIO.key });
  expect(await chosen).toEqual(RIO);
  await kiosk.stop();
  await kiosk.start();
  expect([NORTH.origin, SOUTH.origin].map(isGranted)).toEqual([true, false]);
  await kiosk.pressStaffKey();
  await kiosk.request({ type: 'forgetPorts' });
  expect(isGranted(NORTH.origin)).toBe(false);
});

test('the menu turns starting at login on and off', async () => {
  const kiosk = await running();
  await kiosk.pressStaffKey();
  for (const isOn of [true, false]) {
    await kiosk.request({ type: 'startAtLogin', isOn });
    expect(kiosk.view).toMatchObject({ startsAtLogin: isOn, error: null });
  }
});

test('the menu says why a change could not be made', async () => {
  const kiosk = await running();
  writeFileSync(join(kiosk.dataDir, 'autostart'), '');
  await kiosk.pressStaffKey();
  await kiosk.request({ type: 'startAtLogin', isOn: true });
  expect(kiosk.view).toMatchObject({
    startsAtLogin: false,
    error: expect.stringMatching('EEXIST'),
  });
});
