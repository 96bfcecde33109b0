import { expect, it } from 'vitest';
import { fitOf, MIN_SHRINK } from '../theme/fitting';
import { testBrush } from './test-brush';
import { settingOf, type Typeface } from './typesetting';

const set = (text: string, more: Partial<Typeface> = {}) =>
  settingOf(testBrush(), text, { size: 20, maxWidth: 160, ...more });

it('shrinks a long line, and condenses it only once it is as small as it may be', () => {
  expect(fitOf(100, 160)).toEqual({ shrink: 1, condense: 1 });
  expect(fitOf(200, 160)).toEqual({ shrink: 0.8, condense: 1 });
  expect(fitOf(1000, 325)).toEqual({ shrink: MIN_SHRINK, condense: 0.5 });
  expect([8, 10, 20].map((length) => set('鋼'.repeat(length)))).toMatchObject([
    { size: 20, width: 160 },
    { size: 16, width: 160 },
    { size: 13, width: 160 },
  ]);
});

it('lowers stacked accents into their row, and cuts only a pile that still sticks out', () => {
  const [one, three, pile] = [1, 3, 11].map((count) => set(`Z${'\u0301'.repeat(count)}`));
  expect(one).toMatchObject({ size: 20, clipHeight: null });
  expect(three).toMatchObject({ size: expect.closeTo(13.5, 1), clipHeight: null });
  expect(pile).toMatchObject({ size: 13, clipHeight: expect.closeTo(32) });
});

it('reads a right-to-left callsign from the right, but not a sentence that opens with one', () => {
  expect(set('נשר!').line).toBe('\u2067נשר!\u2069');
  expect(set('נשר holds the hill').line).toBe('נשר holds the hill');
});

it('never spaces out a joined script', () => {
  const spacings = ['RED', 'صقر'].map((team) => set(team, { spacing: 0.1 }).letterSpacing);
  expect(spacings).toEqual(['2px', '0px']);
});
