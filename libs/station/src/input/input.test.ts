import { HANDS_OFF } from '@podbay/sim';
import { expect, it } from 'vitest';
import { ControlsQueue } from './controls-queue';
import { readGamepad } from './gamepad';
import { Keyboard } from './keyboard';
import { mergeControls } from './merge';
import { Mouse } from './mouse';

const pad = (axes: number[], ...down: number[]) =>
  readGamepad({
    axes,
    buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })),
  });

it('ramps a held key up, and lets go of everything when told', () => {
  const keyboard = new Keyboard();
  for (const code of ['KeyS', 'ArrowLeft', 'Space']) keyboard.press(code, 1000);
  keyboard.press('ArrowLeft', 1900);
  expect(keyboard.read(1000)).toMatchObject({
    throttle: 1,
    reverse: true,
    stickX: -0.12,
    triggers: [true, false, false],
  });
  expect(keyboard.read(2000).stickX).toBe(-1);
  keyboard.releaseAll();
  expect(keyboard.read(2000)).toEqual(HANDS_OFF);
});

it.each([16, 120])('pays a mouse movement off in full when it is read every %d ms', (interval) => {
  const mouse = new Mouse();
  mouse.move(180, 0);
  let stickSeconds = 0;
  for (let now = interval; now < 2000; now += interval)
    stickSeconds += (mouse.read(now).stickX * interval) / 1000;
  expect(stickSeconds).toBeCloseTo(0.2, 2);
});

it('reads a gamepad, with a dead zone', () => {
  expect(pad([0.1, -0.1, 0.05, 0])).toEqual(HANDS_OFF);
  expect(pad([-1, -1, 1, -1], 7, 13)).toMatchObject({
    pedals: -1,
    throttle: 1,
    reverse: false,
    stickX: 1,
    stickY: 1,
    triggers: [true, false, false],
    look: 'behind',
  });
});

it('takes several devices at once', () => {
  const keys = { ...HANDS_OFF, pedals: 1, triggers: [false, true, false] as const };
  expect(mergeControls(keys, pad([1, 1, 0, 0], 7))).toMatchObject({
    pedals: 1,
    throttle: 1,
    reverse: true,
    triggers: [true, true, false],
  });
});

it('gives the tick a tap that came and went since the last, once', () => {
  const queue = new ControlsQueue();
  queue.push({ ...HANDS_OFF, triggers: [true, false, false] });
  queue.push(HANDS_OFF);
  expect([queue.take().triggers[0], queue.take().triggers[0]]).toEqual([true, false]);
});
