import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pilotInputSchema } from '../api/pilots';
import { csvOf } from './csv';
import { readRoster, type RosterEntry } from './read-roster';

const CLEAN = 'callsign,name,email\nRook,Zoë Roux,zoe@example.org\nAnvil,,\n';
const PILOTS = [
  { callsign: 'Rook', name: 'Zoë Roux', email: 'zoe@example.org' },
  { callsign: 'Anvil' },
];

function read(text: string, encoding: BufferEncoding = 'utf8'): RosterEntry[] {
  return [...readRoster(Buffer.from(text, encoding), 'club.csv').entries];
}

const pilotsOf = (text: string): unknown[] =>
  read(text).map((entry) => ('pilot' in entry ? entry.pilot : entry));

test.each(
  Object.entries({
    clean: CLEAN,
    'a byte order mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    'CR alone': CLEAN.replaceAll('\n', '\r').trim(),
    semicolons: CLEAN.replaceAll(',', ';'),
    tabs: CLEAN.replaceAll(',', '\t'),
    "Excel's sep line": `sep=:\n${CLEAN.replaceAll(',', ':')}`,
    'a title and empty rows': `Pilot\nSaturday club, 12" screens;;\n\n${CLEAN.replaceAll('\n', '\n,,\n \n')}`,
    'other headings, in any order':
      'E-Mail (optional),No.,Full Name,CALL SIGN\nzoe@example.org,1,Zoë Roux,Rook\n,2,,Anvil',
    'first and last names': 'Nickname,Surname,Name,Mail\nRook,Roux,Zoë,zoe@example.org\nAnvil',
    'Pilot for the name': CLEAN.replace('name', 'Pilot'),
    'spaces round quotes':
      'callsign, name, email, notes\n Rook , "Zoë Roux" , zoe@example.org, "tall, quick"\n"Anvil"',
    'a repeated header': CLEAN.replace('Anvil', 'callsign,name,email\nAnvil'),
  }),
)('a file with %s gives the same pilots', (_form, text) => {
  expect(pilotsOf(text)).toEqual(PILOTS);
});

test('a bad row is reported by its line, and spoils no other', () => {
  const lines = [
    'callsign,email,Level,notes',
    'Rook,,VETERAN,"two',
    'lines"',
    'Anvil,anvil',
    '"Wraith,,',
    'ROOK',
    ',nobody@example.org',
    'Sable,,ace',
    'Smith, J,,,late',
    'Magpie,,,"ok"',
    'x'.repeat(21),
  ];
  const fault = (line: number, reason: RegExp): unknown => ({
    line,
    reason: expect.stringMatching(reason) as string,
  });
  expect(read(lines.join('\r\n'))).toEqual([
    { line: 2, pilot: { callsign: 'Rook', experience: 'veteran' } },
    fault(4, /^email "anvil": expected an email/),
    fault(5, /quotes/),
    fault(6, /already on line 2/),
    fault(7, /no callsign/),
    fault(8, /^experience "ace": .*novice/),
    fault(9, /more cells/),
    { line: 10, pilot: { callsign: 'Magpie' } },
    fault(11, /1 to 20/),
  ]);
});

test('a file that cannot be read is refused with what to do about it', () => {
  expect(() => read(CLEAN, 'latin1')).toThrow(/^club\.csv: .*CSV UTF-8/);
  expect(() => read(`\ufeff${CLEAN}`, 'utf16le')).toThrow('CSV UTF-8');
  expect(() => read('callsign\nRook', 'utf16le')).toThrow('CSV UTF-8');
  expect(() => read('name,email\nZoë,')).toThrow('no callsign column');
  expect(() => read('')).toThrow('no callsign column');
  expect(() => read('\ncallsign,Email,E-mail')).toThrow('club.csv:2: two columns are headed');
});

test('no written cell starts a formula, and numbers stay numbers', () => {
  expect(csvOf([['=1+1', '+a', '-a', '@a', "'=a", "'a", 'a;=b', -5, null]])).toBe(
    `\ufeff"'=1+1","'+a","'-a","'@a","''=a",'a,"a;=b",-5,\r\n`,
  );
});

test('whatever is written reads back the same', () => {
  const text = fc.string({ unit: fc.constantFrom(...`'=+-@",;\t\r\n aé`), minLength: 1 });
  fc.assert(
    fc.property(text, text, (callsign, name) => {
      const { data } = pilotInputSchema.safeParse({ callsign, name });
      fc.pre(data !== undefined);
      const written = csvOf([
        ['callsign', 'name'],
        [data.callsign, data.name ?? null],
      ]);
      expect(pilotsOf(written)).toEqual([{ ...data, name: data.name || undefined }]);
    }),
    { numRuns: 500 },
  );
});
