import { expect, test } from 'vitest';
import { foldText } from './fold';

test.each([
  ['Straße STRAẞE', 'strasse strasse'],
  ['Søren  Łoś', 'soren los'],
  ['İris ırmak', 'iris irmak'],
  ['ＭＡＸ７', 'max7'],
  ['E\u0301mile Nguyễn', 'emile nguyen'],
  ['Ægir O’Neil', "aegir o'neil"],
  ['Οδυσσεύς', 'οδυσσευσ'],
  ['バカ किम', 'バカ किम'],
])('%s folds to %s', (text, folded) => {
  expect(foldText(text)).toBe(folded);
});
