import { expect, test } from 'vitest';
import { blockedLineFault, Blocklist } from './blocklist';

const blocklist = new Blocklist(['ass', '*turd*', 'nazi*', '*hole', 'Bad Word', '88', '🖕']);

test.each([
  ['ASS', 'ass'],
  ['Àşš', 'ass'],
  ['ａｓｓ', 'ass'],
  ['a s s', 'ass'],
  ['A.S.S.', 'ass'],
  ['a\u200bss', 'ass'],
  ['4s5', 'ass'],
  ['@$$!', 'ass'],
  ['Big_Ass', 'ass'],
  ['BigAss', 'ass'],
  ['ass99', 'ass'],
  ['ass💀', 'ass'],
  ['xxtUrdxx', '*turd*'],
  ['7 u r d l e', '*turd*'],
  ['N4z1s', 'nazi*'],
  ['Manhole', '*hole'],
  ['badword', 'Bad Word'],
  ['Max88', '88'],
  ['Max🖕', '🖕'],
])('%s is caught by the line %s', (callsign, line) => {
  expect(blocklist.lineAgainst(callsign)).toBe(line);
});

test.each([
  'Assassin',
  'Classic',
  'Cl4ss',
  'Bass',
  'Pilot 455',
  'Ashkenazi',
  'Holes',
  'Artur Dent',
  'Bad Wolf',
  'Max1988',
  'BB',
])('%s is innocent', (callsign) => {
  expect(blocklist.lineAgainst(callsign)).toBeUndefined();
});

test('an empty list blocks nobody, and a line that could mean anything is refused', () => {
  expect(new Blocklist([]).fault('Max')).toBeUndefined();
  expect(blockedLineFault('**')).toContain('needs a letter');
  expect(blockedLineFault('f*k')).toContain('start or the end');
  expect(blockedLineFault('*[a-z]^\\*')).toBeUndefined();
  expect(new Blocklist(['*[a-z]^\\*']).lineAgainst('Max')).toBeUndefined();
});
