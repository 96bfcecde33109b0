// Made-up pilots with accented names, and what an operator might type to find them.
import { itemAt } from '@podbay/formats';

const wordsOf = (text: string): string[] => text.split(' ');
const CALLSIGNS = wordsOf('Ash Bäcker Cinder Drift Émber Frost Ghost Høvding İris Jinx Łoś Viper');
const FIRST_NAMES = wordsOf(
  'Anna Björn Chloé Dmitri Émile Fatima Günther Hana José Małgorzata Søren',
);
const LAST_NAMES = wordsOf(
  'Andersen Brontë García Kowalczyk Müller Nguyễn Okafor Smith Strauß Yılmaz',
);

export const SEARCHES = {
  'nothing typed': '',
  'one letter that starts callsigns': 'a',
  'one letter in every row, starting no callsign': 'm',
  'a whole callsign': 'HOVDING99991',
  'a first name': 'malgorzata',
  'a full name, surname first': 'strauss soren',
  'an email': 'pilot73210@example.org',
  'three words in every row': 'pilot example org',
  'no match': 'zzzz',
};

/** It takes the choices in turn. */
export function pick<T>(choices: readonly T[], index: number): T {
  return itemAt(choices, index % choices.length);
}

export function callsignOf(index: number): string {
  return `${pick(CALLSIGNS, index)}${index}`;
}

export function detailsOf(index: number): { callsign: string; name: string; email: string } {
  return {
    callsign: callsignOf(index),
    name: `${pick(FIRST_NAMES, index)} ${pick(LAST_NAMES, index)}`,
    email: `pilot${index}@example.org`,
  };
}
