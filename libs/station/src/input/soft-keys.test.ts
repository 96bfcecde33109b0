import type { Level } from '@podbay/formats';
import { HANDLING } from '@podbay/sim';
import { expect, it } from 'vitest';
import { SoftKeys, type Panel } from './soft-keys';

const panelOf = (level: Level): Panel => ({ handling: HANDLING[level], loops: ['Fore', 'Aft'] });

it('sends one command for each press of a key or a button, however long it is held', () => {
  const keys = new SoftKeys();
  const sent = [['KeyB'], ['KeyB'], ['KeyB', 2], [], ['KeyB', 'KeyW']].map((down) =>
    keys.read(down, panelOf('veteran')).map(({ action }) => action),
  );
  expect(sent).toEqual([['flush'], [], ['clearJam'], [], ['flush']]);
});

it('works the nth valve with the key for n, and only the keys that a level has', () => {
  const sentBy = (level: Level) =>
    new SoftKeys().read(['Digit2', 'Digit3', 'Backspace', 'KeyT'], panelOf(level));
  expect(sentBy('expert')).toEqual([
    { subsystem: 'Aft', action: 'valve' },
    { action: 'dump' },
    { action: 'targetNearest' },
  ]);
  expect(sentBy('veteran')).toEqual([{ action: 'targetNearest' }]);
});

it('keeps no press for the next mech', () => {
  const keys = new SoftKeys();
  expect([null, panelOf('expert')].flatMap((panel) => keys.read(['Backspace'], panel))).toEqual([]);
});
