import { expect, it } from 'vitest';
import { UsualDelay } from './usual-delay';

it('overlooks stalls and a flurry of slow reports, and follows a link that stays slow', () => {
  const delay = new UsualDelay();
  let nowMs = 0;
  const shown = (everyMs: number, ...trips: (number | null)[]) =>
    trips.map((ms) => delay.after(ms, (nowMs += everyMs)));

  expect(shown(1000, null, 150, 650, 150, 650, 650)).toEqual([null, 150, 150, 150, 150, 150]);
  expect(shown(10, ...Array<number>(20).fill(400)).at(-1)).toBe(150);
  expect(shown(1000, ...Array<number>(7).fill(400)).at(-1)).toBe(400);
});
