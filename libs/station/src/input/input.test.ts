import { HANDS_OFF } from '@podbay/sim';
import { expect, it } from 'vitest';
import { ControlsQueue } from './controls-queue';
import { Mouse } from './mouse';

it.each([16, 120])('pays a mouse movement off in full when it is read every %d ms', (interval) => {
  const mouse = new Mouse();
  mouse.move(180, 0);
  let stickSeconds = 0;
  for (let now = interval; now < 2000; now += interval)
    stickSeconds += (mouse.read(now).stickX * interval) / 1000;
  expect(stickSeconds).toBeCloseTo(0.2, 2);
});

it('gives the tick a tap that came and went since the last, once', () => {
  const queue = new ControlsQueue();
  queue.push({ ...HANDS_OFF, triggers: [true, false, false] });
  queue.push(HANDS_OFF);
  expect([queue.take().triggers[0], queue.take().triggers[0]]).toEqual([true, false]);
});
