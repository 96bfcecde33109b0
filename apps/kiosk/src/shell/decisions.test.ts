// The shell's pure decisions, case by case.
import { InputError } from '@podbay/formats';
import { expect, test } from 'vitest';
import { describeAddress, parseAddress, stationUrl } from './address';
import { judgeKey, type KeyVerdict } from './keys';
import { consoleAt, otherOrigins, shouldLook } from './recognise';
import { callDelayMs, restartDelayMs } from './retry';
import { displayAt, isOnConsole, mayUse } from './rules';

const ORIGIN = 'http://desk:4100';

test.each([
  [' desk ', `${ORIGIN}/station`],
  ['desk:80', 'http://desk/station'],
  ['DESK:4100/sign?pod=3', `${ORIGIN}/sign?pod=3`],
  ['desk/lobby', `${ORIGIN}/lobby`],
  ['[::1]/review', 'http://[::1]:4100/review'],
  ['https://desk.example', 'https://desk.example/station'],
  ['desk/pod#secret=abc', `${ORIGIN}/pod`],
])('the address "%s" is %s', (typed, meant) => {
  expect(describeAddress(parseAddress(typed))).toBe(meant);
});

test.each(['', '/camera', 'a b', 'file:///etc', 'javascript:x', 'desk:70000', 'me:pw@desk'])(
  '"%s" is no address',
  (typed) => expect(() => parseAddress(typed)).toThrow(InputError),
);

test.each([
  ['/camera?quality=low', '/camera?quality=low&slot=kiosk#secret=own'],
  ['/pod?slot=a#secret=given', '/pod?slot=a#secret=given'],
  ['/sign?pod=3', '/sign?pod=3'],
  ['/lobby', '/lobby'],
  ['//other.example/x', '//other.example/x'],
])('%s is opened as %s', (path, opened) => {
  expect(stationUrl({ origin: ORIGIN, path }, 'own')).toBe(`${ORIGIN}${opened}`);
});

test.each([
  'http://desk:4101/pod',
  'https://desk:4100/pod',
  'http://desk:4100@other.example/pod',
  `blob:${ORIGIN}/1`,
  'file:///etc/passwd',
  'about:blank',
  'null',
])('%s is off the console, and is given nothing', (url) => {
  expect(isOnConsole(url, ORIGIN)).toBe(false);
  expect(mayUse('serial', url, ORIGIN)).toBe(false);
  expect(displayAt(`${url}?window=radar`, ORIGIN)).toBeNull();
});

test('the console is given what a station needs, and no more', () => {
  const asked = ['serial', 'media', 'pointerLock', 'openExternal', 'print', 'usb', 'fileSystem'];
  const given = asked.filter((permission) => mayUse(permission, `${ORIGIN}/pod`, ORIGIN));
  expect(given).toEqual(['serial', 'pointerLock', 'print']);
  const windows = ['/pod?window=radar', '/sign?window=radar', '/pod'];
  expect(windows.map((path) => displayAt(ORIGIN + path, ORIGIN))).toEqual(['radar', null, null]);
});

test.each<[KeyVerdict, string]>([
  ['staff', 'Ctrl+Alt+Shift+K'],
  ['blocked', 'Alt+F4 Alt+ArrowLeft Ctrl+w Ctrl+q Ctrl+n Ctrl+t Ctrl+r Ctrl+p Ctrl+= Ctrl+0'],
  ['blocked', 'Ctrl+Shift+I Ctrl+Shift+C Ctrl+F4 Ctrl+Tab Meta+q BrowserBack'],
  ['muted', 'F1 F5 F10 F11 F12 Shift+F10 Shift+Escape ContextMenu'],
  ['page', 'w k Shift+K Escape Tab Enter ArrowUp Ctrl+v Ctrl+a Ctrl+Alt+@'],
])('%s: %s', (verdict, chords) => {
  // As a driver may use it: from its source alone.
  const judge = new Function(`return ${judgeKey}`)() as typeof judgeKey;
  for (const chord of chords.split(' ')) {
    const parts = chord.split('+');
    const key = parts.at(-1) ?? '';
    const [ctrlKey, altKey] = [parts.includes('Ctrl'), parts.includes('Alt')];
    const [shiftKey, metaKey] = [parts.includes('Shift'), parts.includes('Meta')];
    const code = `Key${key.toUpperCase()}`;
    expect(judge({ key, code, ctrlKey, altKey, shiftKey, metaKey }), chord).toBe(verdict);
  }
});

test('delays double up to a limit, however long it goes on', () => {
  expect([1, 2, 4, 5000].map(callDelayMs)).toEqual([500, 1000, 4000, 4000]);
  expect([1, 6, 7, 5000].map(restartDelayMs)).toEqual([500, 16_000, 30_000, 30_000]);
});

test('a console on HTTPS is followed only by its key, and never to HTTP', () => {
  const known = { origin: 'https://a', path: '/', id: '1', keyHash: 'k', isFollowed: true };
  const found = ['http://b', 'https://b'].map((origin) => ({ id: '1', name: 'Pier', origin }));
  expect(otherOrigins(known, found)).toEqual(['https://b']);
  expect(otherOrigins({ ...known, keyHash: null }, found)).toEqual([]);
  expect(otherOrigins({ ...known, isFollowed: false }, found)).toEqual([]);
});

test('a kiosk that was given an address listens on the LAN only while staff choose a console', () => {
  const pages = [undefined, 'menu', 'console'] as const;
  const looksOn = (typed: string | null): boolean[] =>
    pages.map((page) => shouldLook(typed === null ? null : consoleAt(typed, null), page));
  expect(looksOn('desk')).toEqual([false, false, true]);
  expect(looksOn('127.0.0.1')).toEqual([false, false, false]);
  expect(looksOn(null)).toEqual([true, false, true]);
});
