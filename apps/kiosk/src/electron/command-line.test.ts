import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { electronArguments, isOnWayland, readCommandLine } from './command-line';

test.each(['linux', 'win32'] as const)('what is written on %s is read back', (platform) => {
  const line = {
    dataDir: resolve('pod 3=left'),
    url: 'console:4100/sign?pod=3',
    isSupervised: true,
    command: ['C:\\Program Files\\node.exe', 'kiosk', '--data', 'pod 3=left'],
  };
  const args = electronArguments(line, platform);
  expect(args.at(-1)).toBe(line.url);
  expect(readCommandLine(args, true)).toEqual(line);
  expect(readCommandLine(['dist/kiosk', ...args], false)).toEqual(line);
});

test("Chromium's flags and the app's folder are no address", () => {
  const args = ['--no-sandbox', '--inspect=0', 'dist/kiosk', '--data', 'two'];
  expect(readCommandLine(args, false)).toEqual({ dataDir: 'two', isSupervised: false });
});

test('a mistake is named', () => {
  expect(() => readCommandLine(['one', 'two'], true)).toThrow('"two" is a second');
  expect(() => readCommandLine(['--data'], true)).toThrow('--data needs a folder');
});

test('it starts over on Wayland, and only once', () => {
  const wayland = { XDG_SESSION_TYPE: 'wayland' };
  expect(isOnWayland([], wayland)).toBe(true);
  expect(isOnWayland(electronArguments({}, 'linux'), wayland)).toBe(false);
  expect(isOnWayland([], { XDG_SESSION_TYPE: 'x11' })).toBe(false);
});
