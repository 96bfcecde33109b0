import { InputError } from '@podbay/formats';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BACKUP_VERSION } from './manifest';
import { backupOf, filesIn, manifestOf, scratchFolder, tarOf, type Entry } from './testing';
import { unpack } from './unpack';

const DATABASE: Entry = ['podbay.db', Buffer.from('every pilot and score')];
const EGG: Entry = ['last.egg', Buffer.alloc(0)];
const MANIFEST = manifestOf([DATABASE, EGG]);
const ZEROS = Buffer.alloc(3e6);

const archiveOf = (...entries: Entry[]): Buffer => gzipSync(tarOf(...entries));
const SOUND = archiveOf(MANIFEST, DATABASE, EGG);
const UNPACKED = { 'podbay.db': 'every pilot and score', 'last.egg': '' };

const open = (bytes: Buffer, folder = scratchFolder()): Promise<unknown> =>
  unpack(Readable.from([bytes]), 'venue.tar.gz', folder);

test('a sound backup gives its files, however it arrives', async () => {
  const folder = scratchFolder();
  const trickle = Readable.from([...SOUND].map((byte) => Buffer.of(byte)));
  const { takenAt } = await unpack(trickle, 'venue.tar.gz', folder);
  expect([takenAt, filesIn(folder)]).toEqual(['2030-01-31T04:00:00Z', UNPACKED]);
});

const OUTSIDE: Entry = ['../podbay.db', DATABASE[1]];
const LINK: Entry = ['last.egg', EGG[1], { type: 'SymbolicLink', linkpath: 'podbay.db' }];
const HUGE = [{ name: 'podbay.db', bytes: 2 ** 52, sha256: '' }];

test.each<[string, () => Buffer, string]>([
  ['an empty file', () => Buffer.alloc(0), 'not a Podbay backup'],
  ['a roster', () => Buffer.from('callsign,name\nZoë,Zoë Example\n'), 'not a Podbay backup'],
  ['compressed text', () => gzipSync('callsign\n'.repeat(200)), 'not a Podbay backup'],
  ['some other archive', () => archiveOf(DATABASE), 'not a Podbay backup'],
  ['a backup compressed twice', () => gzipSync(SOUND), 'not a Podbay backup'],
  ['a backup cut short', () => SOUND.subarray(0, -3), 'damaged: it is cut short'],
  [
    'a newer format',
    () => archiveOf(manifestOf([], { podbayBackup: BACKUP_VERSION + 1 })),
    'update Podbay',
  ],
  ['no database', () => archiveOf(manifestOf([EGG]), EGG), 'its manifest is wrong'],
  ['a missing file', () => archiveOf(MANIFEST, DATABASE), 'last.egg is missing'],
  [
    'a changed file',
    () => archiveOf(MANIFEST, ['podbay.db', Buffer.from('every pilot and scare')], EGG),
    'podbay.db does not match its checksum',
  ],
  ['a file twice', () => archiveOf(MANIFEST, DATABASE, DATABASE), 'no such file as "podbay.db"'],
  ['a link', () => archiveOf(MANIFEST, DATABASE, LINK), 'no such file as "last.egg"'],
  ['a path that leads out', () => archiveOf(MANIFEST, OUTSIDE), 'no such file as "../podbay.db"'],
  [
    'a manifest that leads out',
    () => archiveOf(manifestOf([DATABASE, OUTSIDE]), DATABASE, OUTSIDE),
    'its manifest is wrong',
  ],
  [
    'a manifest that leads out of the content',
    () => archiveOf(manifestOf([DATABASE, ['content/../last.egg', EGG[1]]])),
    'its manifest is wrong',
  ],
  ['a bomb for a database', () => backupOf(ZEROS), 'unpacks to far more'],
  ['a bomb for a manifest', () => archiveOf(['manifest.json', ZEROS]), 'unpacks to far more'],
  [
    'a bomb after the end',
    () => gzipSync(Buffer.concat([tarOf(MANIFEST, DATABASE, EGG), ZEROS])),
    'unpacks to far more',
  ],
  ['more than the disk holds', () => archiveOf(manifestOf([], { files: HUGE })), 'MB of disk'],
])('%s is refused', async (_, bytes, cause) => {
  const refusal = await open(bytes()).catch((error: unknown) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal).toMatchObject({
    reason: expect.stringContaining(cause),
    place: { file: 'venue.tar.gz' },
  });
});

test('a flipped byte is refused, unless it changes nothing that is unpacked', async () => {
  let refusals = 0;
  for (let at = 0; at < SOUND.length; at += 7) {
    const [bytes, folder] = [Buffer.from(SOUND), scratchFolder()];
    bytes[at] ^= 0x10;
    const outcome = await open(bytes, folder).catch((error: unknown) => error);
    if (outcome instanceof InputError) refusals++;
    else
      expect([outcome instanceof Error, filesIn(folder)], `byte ${at}`).toEqual([false, UNPACKED]);
  }
  expect(refusals).toBeGreaterThan(SOUND.length / 8);
});
