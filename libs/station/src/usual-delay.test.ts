import { expect, it } from 'vitest';
import { UsualDelay } from './usual-delay';

it('overlooks a stall, and follows a link that stays slow', () => {
  const delay = new UsualDelay();
  const shown = [null, 150, 650, 150, 150, 400, 400, 400].map((ms) => delay.after(ms));
  expect(shown).toEqual([null, 150, 150, 150, 150, 150, 400, 400]);
});
