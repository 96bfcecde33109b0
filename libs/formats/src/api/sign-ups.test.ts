import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPass, PASS_ALPHABET, PASS_LENGTH, passCodeSchema } from './sign-ups';

test('a code reads back as it was printed, in either case', () => {
  const unit = fc.constantFrom(...PASS_ALPHABET);
  const codes = fc.string({ unit, minLength: PASS_LENGTH, maxLength: PASS_LENGTH });
  fc.assert(
    fc.property(codes, (code) => {
      expect(formatPass(code)).toMatch(/^\w{4}-\w{4}-\w{4}$/);
      expect(passCodeSchema.parse(formatPass(code).toLowerCase())).toBe(code);
    }),
    { seed: 1 },
  );
});

test('spaces, wide letters and look-alikes are forgiven, and a wrong length is not', () => {
  expect(passCodeSchema.parse(' oO1i lLuv – ＡＢ23 ')).toBe('001111VVAB23');
  for (const typed of ['', 'ABCD-EFGH', 'ABCD-EFGH-JKMN-P', 'ЖBCD-EFGH-JKMN']) {
    expect(passCodeSchema.safeParse(typed).error?.issues[0]?.message).toMatch(/12 letters/);
  }
});
