import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  assign,
  draftOf,
  LAYOUT_NAMES,
  layoutChoiceSchema,
  LAYOUTS,
  suggest,
  unplacedIn,
  type LayoutChoice,
} from '.';
import { row, SEVEN, SMALL, SPAN, UPRIGHT, WIDE } from './testing';

const shown = ({ monitors }: LayoutChoice) => monitors.map(({ shows }) => shows);
const mixed = row([SMALL, SPAN, WIDE, UPRIGHT]);

test('the first guess goes by size and shape', () => {
  expect(shown(suggest('three', mixed))).toEqual([null, 'span', 'main', 'radar']);
  expect(shown(suggest('two', mixed))).toEqual([null, null, 'main', 'radar']);
  expect(shown(suggest('seven', row(SEVEN))).join()).toBe('heat,main,comm,one,radar,two,three');
  const twins = row([WIDE, WIDE]).map((twin) => ({ ...twin, isPrimary: !twin.isPrimary }));
  expect(shown(suggest('two', twins))).toEqual(['radar', 'main']);
});

test('a new kiosk starts from where its main view is', () => {
  expect(shown(draftOf(null, mixed))).toEqual(['main', null, null, null]);
});

test('a picture trades places with the one that it displaces', () => {
  const three = suggest('three', mixed);
  expect(shown(assign(three, 1, 'main'))).toEqual([null, 'main', 'span', 'radar']);
  expect(shown(assign(three, 0, 'radar'))).toEqual(['radar', 'span', 'main', null]);
});

test('the second of two monitors may show any one window', () => {
  const two = suggest('two', mixed);
  expect(shown(assign(two, 1, 'span'))).toEqual([null, 'span', 'main', null]);
  expect(shown(assign(two, 2, 'heat'))).toEqual([null, null, 'heat', 'main']);
});

test('a draft names what a missing monitor showed', () => {
  expect(unplacedIn(draftOf(suggest('three', mixed), mixed.slice(0, 3)))).toEqual(['radar']);
  expect(unplacedIn(draftOf(suggest('two', mixed), mixed.slice(3)))).toEqual(['main']);
});

test('any run of presses leaves a whole draft, which is stored and read back as it is', () => {
  const monitors = row([...SEVEN, SPAN], () => null);
  const presses = fc.array(fc.tuple(fc.nat(7), fc.nat()));
  fc.assert(
    fc.property(fc.constantFrom(...LAYOUT_NAMES), presses, (layout, presses) => {
      const { pictures } = LAYOUTS[layout];
      let draft = suggest(layout, monitors);
      for (const [index, n] of presses) draft = assign(draft, index, pictures[n % pictures.length]);
      expect(unplacedIn(draft)).toEqual([]);
      expect(shown(draft)).toContain('main');
      const stored = layoutChoiceSchema.parse(JSON.parse(JSON.stringify(draft)));
      expect(draftOf(stored, monitors)).toEqual(draft);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['three', ['main', 'radar', 'radar']],
  ['three', ['main', 'radar', 'heat']],
  ['two', ['main', 'radar', 'span']],
])('%s may not show %j', (layout, pictures) => {
  const monitors = pictures.map((shows, index) => ({ ...mixed[index], shows }));
  expect(() => layoutChoiceSchema.parse({ layout, monitors })).toThrow('not in the layout');
});
