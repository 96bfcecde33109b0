import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assign, place, suggest, type LayoutChoice, type Monitor } from '.';
import { row, SEVEN, SMALL, SPAN, UPRIGHT, WIDE } from './testing';

/** What each monitor shows, in the order given. */
function shown(choice: LayoutChoice | null, monitors: Monitor[]) {
  const { main, displays } = place(choice, monitors);
  return monitors.map((monitor) =>
    monitor === main ? 'main' : ([...displays].find(([, on]) => on === monitor)?.[0] ?? null),
  );
}

const three = suggest('three', row([WIDE, UPRIGHT, SPAN]));
const seven = assign(suggest('seven', row(SEVEN)), 0, 'three');
const SEVEN_SHOW = ['three', 'main', 'comm', 'one', 'radar', 'two', 'heat'];

test('with no choice the primary monitor has everything, and with no monitor nothing is placed', () => {
  expect(shown(null, row([SMALL, WIDE]))).toEqual(['main', null]);
  expect(place(three, [])).toBeNull();
});

test('seven survive new ids or none, any order of listing, and another origin', () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 });
  const prefix = fc.constantFrom('id', 'new', null);
  fc.assert(
    fc.property(order, prefix, fc.integer({ min: -4000, max: 0 }), (order, prefix, shift) => {
      const rebooted = row(SEVEN, (index) => prefix && `${prefix}${index}`);
      for (const { bounds } of rebooted) bounds.x += shift;
      const listed = order.map((index) => rebooted[index]);
      expect(shown(seven, listed)).toEqual(order.map((index) => SEVEN_SHOW[index]));
    }),
    { numRuns: 40 },
  );
});

test('rearranged monitors are followed by their models, and identical ones by their ids', () => {
  const renumbered = row([SPAN, WIDE, UPRIGHT]);
  expect(shown(three, renumbered)).toEqual(['span', 'main', 'radar']);
  const mirrored = row(SEVEN.toReversed(), (index) => `id${6 - index}`);
  expect(shown(seven, mirrored)).toEqual(SEVEN_SHOW.toReversed());
});

test('a missing monitor loses only its own display, though the rest close the gap', () => {
  const ids = [0, 1, 3, 4, 5, 6];
  const closed = row(SEVEN.toSpliced(2, 1), (index) => `id${ids[index]}`);
  expect(shown(seven, closed)).toEqual(SEVEN_SHOW.toSpliced(2, 1));
  const withNewIds = row(SEVEN, (index) => `new${index}`).toSpliced(2, 1);
  expect(shown(seven, withNewIds)).toEqual(SEVEN_SHOW.toSpliced(2, 1));
});

test('an unused monitor is not taken for a missing one', () => {
  const choice = suggest('two', row([WIDE, UPRIGHT, SMALL]));
  expect(shown(choice, row([WIDE, SMALL]))).toEqual(['main', null]);
});

test('a new monitor is left unused, unless it replaces one', () => {
  expect(shown(three, row([WIDE, SMALL, UPRIGHT, SPAN]))).toEqual(['main', null, 'radar', 'span']);
  const replaced = row([SMALL, WIDE, SPAN], (index) => `new${index}`);
  expect(shown(three, replaced)).toEqual(['radar', 'main', 'span']);
});

test('a change of resolution changes nothing', () => {
  const coarser = row([['Splitter', 1024, 384], ['Vista 27', 800, 600], UPRIGHT], () => null);
  expect(shown(three, coarser)).toEqual(['span', 'main', 'radar']);
});

test('without its monitor the main view takes an unused one, or else the largest', () => {
  const two = suggest('two', row([WIDE, UPRIGHT, SMALL]));
  expect(shown(two, row([UPRIGHT, SMALL]))).toEqual(['radar', 'main']);
  expect(shown(three, row([UPRIGHT, SPAN]))).toEqual(['radar', 'main']);
});

test('whatever is attached, no monitor has two windows', () => {
  const models = fc.array(fc.constantFrom(WIDE, UPRIGHT, SPAN, SMALL), { minLength: 1 });
  fc.assert(
    fc.property(models, (models) => {
      const { main, displays } = place(seven, row(models));
      expect(new Set([main, ...displays.values()]).size).toBe(displays.size + 1);
    }),
    { numRuns: 40 },
  );
});
