// Text as people compare it when they look for a name: without its case or its accents.
import { callsignKey } from '../egg/egg';

/** Other marks, such as Devanagari's vowels and kana's voicing, spell a different word. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u064b-\u065f]|\p{Default_Ignorable_Code_Point}/gu;

/** What Unicode does not take apart into a letter and an accent. */
const PLAIN: Record<string, string> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ł: 'l',
  ŋ: 'n',
  ø: 'o',
  œ: 'oe',
  þ: 'th',
  ŧ: 't',
  ə: 'e',
  ς: 'σ',
  '’': "'",
};
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'gu');

export function foldText(text: string): string {
  return callsignKey(text)
    .normalize('NFD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(NOT_PLAIN, (letter) => PLAIN[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();
}
