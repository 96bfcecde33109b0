import { expect, test } from 'vitest';
import { readOptions } from './options';

test('a phone has controls and waits to be asked for sound, and OBS is the other way round', () => {
  expect(readOptions('', false)).toEqual({ hasOverlay: true, hasControls: true, hasSound: false });
  expect(readOptions('', true)).toEqual({ hasOverlay: true, hasControls: false, hasSound: true });
  expect(readOptions('?controls=off', false)).toEqual(readOptions('', true));
});

test('takes each setting, and ignores those that are not its own', () => {
  expect(readOptions('?overlay=0&sound=off&bay=Bay+2&follow=Zo%C3%AB&utm=qr', true)).toEqual({
    bayName: 'Bay 2',
    callsign: 'Zoë',
    hasOverlay: false,
    hasControls: false,
    hasSound: false,
  });
});

test('names a setting that it cannot read', () => {
  expect(() => readOptions('?overlay=maybe', true)).toThrow(
    'overlay=maybe: it is either on or off',
  );
});
