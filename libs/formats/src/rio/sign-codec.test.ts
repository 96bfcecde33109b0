import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { SignContent } from '../api/signs';
import { encodeSign } from './sign-codec';
import { hexOf } from './testing';

const signOf = (callsign: string | null, standing: SignContent['standing'] = null) =>
  encodeSign({ pod: 'Pod 3', callsign, standing });

/** Reads bytes as a sign does, and fails on any that it would not know. */
function shown(bytes: Uint8Array) {
  const rest = [...bytes];
  const texts: { text: string; x: number; y: number; scale: number }[] = [];
  const commands: number[] = [];
  const pen = { x: 0, y: 0, scale: 1 };
  const next = () => rest.shift() ?? NaN;
  while (rest.length > 0) {
    if (rest[0] !== 0x1b) {
      const end = rest.includes(0x1b) ? rest.indexOf(0x1b) : rest.length;
      texts.push({ ...pen, text: String.fromCharCode(...rest.splice(0, end)) });
      continue;
    }
    const [, command] = [next(), next()];
    commands.push(command);
    if (command === 0x52) pen.x = next();
    else if (command === 0x51) pen.y = next();
    else if (command === 0x4b) pen.scale = [4, 5].includes(next()) ? 2 : 1;
    else if (command === 0x58) rest.splice(0, 4);
    else expect(command).toBe(0x40);
  }
  return { texts, commands, lines: texts.map(({ text }) => text) };
}

test('a short name is large, and centred on (56, 15)', () => {
  // Three characters are 34 dots by 14, so they start at (39, 8).
  expect(hexOf(signOf('Ace'))).toBe('1B 40 1B 4B 04 1B 52 27 1B 51 08 41 63 65');
  expect(shown(signOf('Nine char')).texts).toEqual([{ text: 'Nine char', x: 3, y: 8, scale: 2 }]);
  expect(shown(signOf('Ten chars!')).texts).toEqual([
    { text: 'Ten chars!', x: 27, y: 12, scale: 1 },
  ]);
});

test('place and score are boxed under the name', () => {
  expect(hexOf(signOf('Ace', { place: 2, score: -150 }))).toBe(
    [
      '1B 40 1B 4B 04 1B 52 27 1B 51 02 41 63 65',
      '1B 58 1B 13 2A 1E 1B 4B 00 1B 52 20 1B 51 15 32',
      '1B 58 2A 13 5D 1E 1B 4B 00 1B 52 38 1B 51 15 2D 31 35 30',
    ].join(' '),
  );
  expect(shown(signOf('Ace', { place: 100, score: -1e21 })).lines).toEqual([
    'Ace',
    '99',
    '-9999999',
  ]);
});

test.each([
  [null, ['Pod 3']],
  ['Zoë Straße', ['Zoe Strasse']],
  ['Жук Ёжик', ['Zhuk Ezhik']],
  ['Άρης', ['Aris']],
  ['Ace 龍 🔥', ['Ace ?']],
  ['赤い彗星', ['Pod 3']],
  ['???', ['???']],
  ['A\x1b@\r\nB\u009b', ['A@B']],
  // Its low byte is the escape.
  ['\u011b@', ['e@']],
  ['The Iron Grandmother', ['The Iron', 'Grandmother']],
  ['ABCDEFGHIJKLMNOPQRST', ['ABCDEFGHIJ', 'KLMNOPQRST']],
])('%j is shown as %j', (callsign, lines) => {
  expect(shown(signOf(callsign)).lines).toEqual(lines);
});

test('no name is a command, leaves the sign or touches the boxes', () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary', size: 'medium' }),
    fc.string({ unit: 'binary-ascii', size: 'medium' }),
    fc.string({ unit: fc.constantFrom('\x1b', '@', 'X', ' ', 'щ'), size: 'medium' }),
  );
  const property = fc.property(name, (callsign) => {
    const { texts, commands } = shown(signOf(callsign, { place: 1, score: 0 }));
    expect(hexOf(commands)).toMatch(/^40( 4B 52 51){1,2}( 58 4B 52 51){2}$/);
    for (const { text, x, y, scale } of texts.slice(0, -2)) {
      expect(text).toMatch(/^[ -~]+$/);
      expect(x + (text.length * 6 - 1) * scale).toBeLessThanOrEqual(112);
      expect(y + 7 * scale).toBeLessThan(19);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
