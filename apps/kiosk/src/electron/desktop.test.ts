import { afterEach, expect, test, vi } from 'vitest';
import type { StationEvents } from '../shell/desktop';
import { displayAt, isOnConsole, mayUse } from '../shell/rules';
import { CHANNELS } from './channels';
import { openDesktop } from './desktop';
import { BrowserWindow, isPrevented, switches, windows } from './testing';

// The real one would start to download its binary.
vi.mock('electron', () => import('./testing'));

const ORIGIN = 'http://console.test:4100';
const ELSEWHERE = 'http://elsewhere.test/';
const BOUNDS = { x: 0, y: 0, width: 640, height: 480 };
const SAFE = { contextIsolation: true, sandbox: true, nodeIntegration: false, devTools: false };

const desktop = await openDesktop({ origin: ORIGIN, keyHash: null });
afterEach(() => windows.splice(0).forEach((window) => window.destroy()));

async function openStation() {
  const heard: string[] = [];
  const events: StationEvents = {
    onLost: (reason) => heard.push(reason),
    onStaffKey: () => heard.push('staff key'),
    mayNavigate: (url) => isOnConsole(url, ORIGIN),
    mayUse: (permission, url) => mayUse(permission, url, ORIGIN),
    boundsForPopup: (url) => (displayAt(url, ORIGIN) ? { ...BOUNDS, x: 640 } : null),
    onPopup: () => () => heard.push('popup gone'),
    choosePort: async () => null,
    grantedPortKeys: () => [],
  };
  const station = await desktop.openStation(BOUNDS, events);
  const window = windows[0];
  return { station, window, page: window.webContents, heard };
}

test("a station is sandboxed, and only its console's origin is trusted", async () => {
  const { window, page } = await openStation();
  expect(window.options).toMatchObject({ ...BOUNDS, kiosk: true, webPreferences: SAFE });
  expect(switches.get('unsafely-treat-insecure-origin-as-secure')).toBe(ORIGIN);
  for (const event of ['will-frame-navigate', 'will-redirect']) {
    expect(isPrevented(page, event, { url: ELSEWHERE })).toBe(true);
    expect(isPrevented(page, event, { url: `${ORIGIN}/pod` })).toBe(false);
  }
  expect(page.session.check(null, 'serial', `${ORIGIN}/`)).toBe(true);
  expect(page.session.check(null, 'serial', ELSEWHERE)).toBe(false);
  expect(page.session.check(null, 'openExternal', `${ORIGIN}/`)).toBe(false);
  expect(isPrevented(page.session, 'will-download')).toBe(true);
  const frame = { sender: page, senderFrame: { url: `${ORIGIN}/pod` } };
  expect(() => page.handlers.get(CHANNELS.print)(frame, 'a4')).toThrow('may not print');
});

test('the staff key is the only way out, and the only key kept from the page', async () => {
  const { window, page, heard } = await openStation();
  const isTaken = (input: object) =>
    isPrevented(page, 'before-input-event', {}, { type: 'keyDown', key: 'w', ...input });
  expect(isPrevented(window, 'close')).toBe(true);
  expect([{}, { control: true }, { control: true, key: 'Control' }].filter(isTaken)).toEqual([]);
  expect(isTaken({ code: 'KeyK', control: true, alt: true, shift: true })).toBe(true);
  expect(heard).toEqual(['staff key']);
});

test('a failure rejects a load, and after one it is a loss', async () => {
  const { station, page, heard } = await openStation();
  const refused = station.load(ORIGIN);
  page.emit('did-navigate', {}, ORIGIN, 503);
  await expect(refused).rejects.toThrow('answered 503');

  const loading = station.load(`${ORIGIN}/station`);
  page.emit('did-fail-load', {}, -3, 'ERR_ABORTED', ORIGIN, true);
  page.emit('did-finish-load');
  await loading;
  page.emit('render-process-gone', {}, { reason: 'oom' });
  await station.close();
  expect(heard).toEqual(['The page has gone (oom).']);
});

test('a display opens on its monitor, as confined as its pod, and closes with it', async () => {
  const { station, page, heard } = await openStation();
  const url = `${ORIGIN}/pod?window=radar`;
  expect(page.open({ url: `${ORIGIN}/sign` })).toEqual({ action: 'deny' });
  const popup = new BrowserWindow(page.open({ url }).overrideBrowserWindowOptions);
  page.emit('did-create-window', popup, { url });
  expect(popup.options).toMatchObject({ x: 640, kiosk: true, webPreferences: SAFE });
  expect(popup.webContents.open({ url })).toEqual({ action: 'deny' });
  expect(isPrevented(popup.webContents, 'will-frame-navigate', { url: ELSEWHERE })).toBe(true);
  await station.close();
  expect(heard).toEqual(['popup gone']);
});

test("a panel hears and tells only the shell's own page, and a station cannot ask", async () => {
  const { page: stationPage } = await openStation();
  const requests: unknown[] = [];
  const events = { onRequest: (request: unknown) => requests.push(request) };
  const panel = await desktop.openPanel(BOUNDS, { ...events, onLost() {}, onStaffKey() {} });
  const page = windows[1].webContents;
  const send = (from: typeof page, channel: string, value?: string) =>
    from.ipc.emit(channel, { sender: from, senderFrame: from.mainFrame }, value);
  const view = { page: 'ports' as const, ports: [] };

  panel.show(view);
  send(page, CHANNELS.view);
  send(page, CHANNELS.request, 'its own');
  send(stationPage, CHANNELS.request, "the console's");
  await page.loadURL(ELSEWHERE);
  send(page, CHANNELS.view);
  send(page, CHANNELS.request, "a stranger's");
  expect([requests, page.sent]).toEqual([['its own'], [view, view]]);
  expect(page.session.check(null, 'serial', `${ORIGIN}/`)).toBe(false);
});
