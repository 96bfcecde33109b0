import { callsignFault, callsignKey } from '@podbay/formats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPastedNames } from './pasted-names';

const callsignsIn = (text: string): string[] =>
  readPastedNames(text).map(({ callsign }) => callsign);

const PASTES = {
  lines: 'Ann\nBo Li\nZoë\n',
  'lines from Windows, with gaps': '\ufeffAnn \r\n\r\n  Bo\u00a0Li\r\nZoe\u0308\u200b\r\n',
  commas: 'Ann, Bo Li,Zoë,',
  'a sentence': 'Coming on Saturday: Ann, Bo Li and Zoë.',
  'a last comma': 'Ann; Bo Li, & Zoë',
  numbers: 'Party list:\n1. Ann\n2) Bo Li\n3 - Zoë',
  'numbers on one line': '1. Ann 2. Bo Li 3.Zoë',
  bullets: '• Ann\n- Bo Li\n*\tZoë\n-----',
  "a word processor's list": '1.\tAnn\n2.\tBo Li\n3.\tZoë',
  'a column': 'Mia is ten\nName\nAnn\n"Bo Li"\nZoë',
  'a row': 'Ann\tBo Li\tZoë',
  columns: '1\tAnn\t9\n2\tBo Li\t10\n\t\t\n3\tZoë\t9',
  'headed columns': 'Paid\tFirst name\nyes\tAnn\nno\tBo Li\nyes\tZoë',
  CSV: 'Party;;\nAge;Name;Notes\n9;Ann;"nuts;\neggs"\n10;Bo Li;\n9;Zoë;\n28;Total;',
  recipients: 'Ann <ann@example.com>; "Bo Li" <bo@example.com>, Zoë (zoe@example.com)',
};

it.each(Object.entries(PASTES))('reads %s', (_form, text) => {
  expect(callsignsIn(text)).toEqual(['Ann', 'Bo Li', 'Zoë']);
});

it('leaves alone what only looks like a list mark', () => {
  const names = ['R2-D2', '007', 'Mary-Jane', 'Sam B.', 'Andy', "O'Neil", '美咲', '🦊'];
  expect(callsignsIn(names.join('\n'))).toEqual(names);
  expect(callsignsIn('"Li, Bo", Ann、美咲')).toEqual(['Li, Bo', 'Ann', '美咲']);
});

it('numbers a repeated name, and shortens a long one', () => {
  expect(readPastedNames('Sam, sam, Sam 2, Alexandria Montgomery-Smythe')).toEqual([
    { callsign: 'Sam', pasted: 'Sam' },
    { callsign: 'sam 3', pasted: 'sam' },
    { callsign: 'Sam 2', pasted: 'Sam 2' },
    { callsign: 'Alexandria M', pasted: 'Alexandria Montgomery-Smythe' },
  ]);
  const long = 'Wolfeschlegelsteinhausen';
  expect(callsignsIn(`${long},${long}`)).toEqual([long.slice(0, 20), `${long.slice(0, 18)} 2`]);
});

it('gives distinct, valid callsigns whatever is pasted', () => {
  const pieces = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n', ',', '\t', '"', 'Max'),
  );
  const property = fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
    const callsigns = callsignsIn(parts.join(''));
    expect(callsigns.filter(callsignFault)).toEqual([]);
    expect(new Set(callsigns.map(callsignKey)).size).toBe(callsigns.length);
  });
  fc.assert(property, { seed: 5 });
});
