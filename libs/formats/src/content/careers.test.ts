import { expect, it } from 'vitest';
import { readCareerRules } from './careers';

const TEXT = `[renown]
mission=10
kill=2
win=0
[rank new]
title=New
renown=0
[rank old]
title=Old hand
renown=20
insignia=Star
marks=2
[achievement aim]
title=Aim
description=Hit things.
measure=bestaccuracy
goal=50
`;

const read = (text: string) => readCareerRules({ 'careers.lst': text });

it('reads the ranks and achievements in their order', () => {
  expect(read(TEXT)).toEqual({
    renown: { mission: 10, kill: 2, win: 0 },
    ranks: [
      { title: 'New', renown: 0, insignia: null },
      { title: 'Old hand', renown: 20, insignia: { shape: 'star', marks: 2 } },
    ],
    achievements: [
      { name: 'aim', title: 'Aim', description: 'Hit things.', measure: 'bestAccuracy', goal: 50 },
    ],
  });
});

it.each([
  ['kill=2', 'kill=-2', '3: kill: expected a whole number of at least 0'],
  ['renown=0', 'renown=5', '7: renown: expected 0'],
  ['renown=20', 'renown=0', '10: renown: expected more than the 0 of New'],
  ['renown=20', 'renown=2.000', '10: renown: expected digits alone'],
  ['[rank old]', '[rank new]', '9: [rank new] has title twice'],
  ['[rank old]', '[rnak old]', '8: [rnak old] expected [renown], [rank NAME]'],
  ['insignia=Star', '', '8: [rank old] expected a value for insignia'],
  ['marks=2', 'mark=2', '12: [rank old] takes no mark'],
  ['title=Aim', `title=${'A'.repeat(25)}`, '14: title: expected at most 24 characters'],
  ['bestaccuracy', 'luck', '16: unknown measure "luck"; expected one of: missions'],
  ['goal=50', 'goal=150', '17: goal: expected a whole number from 1 to 100'],
  [/\[rank[^]*/, '', '1: expected at least one [rank NAME] page'],
])('refuses %s changed to %s', (from, to, message) => {
  expect(() => read(TEXT.replace(from, to))).toThrow(`careers.lst:${message}`);
});
