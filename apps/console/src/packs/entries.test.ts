import { describeProblem, MAX_PACK_FILES } from '@podbay/formats';
import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { PackEntries } from './entries';
import { readPackAt } from './read-folder';
import { readPackZip } from './read-zip';
import { folderOf, YARD, zipOf } from './testing';

const problemsOf = ({ problems }: PackEntries) => problems.map(describeProblem);
const pathsOf = ({ files }: PackEntries) => files.map(({ path }) => path);
const read = (zip: Uint8Array) => readPackZip(zip, 'yard.zip');

/** With one field of its first record in the directory changed. */
function tampered(zip: Uint8Array, offset: number, value: number): Buffer {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + offset);
  return bytes;
}

it('passes over litter and papers, and takes off the folder that a zip is wrapped in', () => {
  const zip = zipOf({
    'Yard\\Maps\\YARD.MAP': '',
    'Yard/Thumbs.db': '',
    'Yard/.git/config': '',
    'Yard/LICENSE': '',
    'Yard/try.egg': '',
    '__MACOSX/Yard/._yard.map': '',
  });
  expect([pathsOf(read(zip)), problemsOf(read(zip))]).toEqual([['Maps/YARD.MAP'], []]);
});

it.each(['../a.map', 'maps/../../a.map', '..\\a.map', '/tmp/a.map', 'C:\\a.map', '../.hidden'])(
  'refuses the path %s',
  (path) => {
    const entries = read(zipOf({ ...YARD, [path]: 'text' }));
    expect(problemsOf(entries)).toEqual([expect.stringContaining('leads outside the pack')]);
  },
);

it('refuses links, in a zip and in a folder, and reads nothing through them', () => {
  const zip = zipOf({ 'a.map': [strToU8('../a.map'), { os: 3, attrs: 0o120777 * 2 ** 16 }] });
  const [folder, outside] = [folderOf({ 'README.md': '' }), folderOf(YARD)];
  symlinkSync(join(outside, 'yard.map'), join(folder, 'a.map'));
  symlinkSync(outside, join(folder, 'more'));

  expect(problemsOf(read(zip))).toEqual([expect.stringMatching(/^a.map: this is a link/)]);
  expect(readPackAt(folder).problems.map(({ file }) => file)).toEqual(['a.map', 'more']);
  expect(readPackAt(folder).files.map(({ bytes }) => bytes)).toEqual([null, null]);
});

it('refuses a file that is too large, whether or not its header owns up', () => {
  const zip = zipOf({ 'a.map': new Uint8Array(2 ** 20 + 1) });
  expect(problemsOf(read(zip))).toEqual(['a.map: this is too large: the limit is 1 MB']);
  expect(problemsOf(read(tampered(zip, 24, 2000)))).toEqual([expect.stringContaining('damaged')]);
});

it('stops at too many files', () => {
  const names = Array.from({ length: MAX_PACK_FILES + 1 }, (_, index) => `${index}.txt`);
  const zip = zipOf(Object.fromEntries(names.map((name) => [name, [strToU8(''), { level: 0 }]])));
  expect(problemsOf(read(zip))).toEqual(['yard.zip: a pack holds at most 2000 files']);
});

it('says what is wrong with a zip', () => {
  const zip = zipOf(YARD);
  expect(problemsOf(read(strToU8('Rar!')))).toEqual(['yard.zip: this is not a zip, nor a folder']);
  expect(problemsOf(read(zip.subarray(0, 100)))).toEqual(['yard.zip: this zip is cut short']);
  expect(problemsOf(read(tampered(zip, 8, 0x80001)))).toEqual([
    'yard.map: zip this without a password',
  ]);
});

it('never gives other bytes than were zipped, whatever is damaged', () => {
  const zip = zipOf(YARD);
  const damage = fc.tuple(fc.nat(zip.length - 1), fc.integer({ min: 1, max: 255 }));
  const property = fc.property(damage, ([at, bits]) => {
    for (const { bytes } of read(zip.with(at, zip[at] ^ bits)).files) {
      if (bytes) expect(Object.values(YARD)).toContain(Buffer.from(bytes).toString());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
