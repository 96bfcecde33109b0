import { expect, it } from 'vitest';
import { canStop } from './mission-status';

it('offers a stop once the clock has run, even while a resume is counted down', () => {
  const clock = { elapsedSeconds: 0, remainingSeconds: 60, countdownSeconds: 3 };
  expect(canStop({ clock: null })).toBe(false);
  expect(canStop({ clock })).toBe(false);
  expect(canStop({ clock: { ...clock, elapsedSeconds: 12 } })).toBe(true);
});
