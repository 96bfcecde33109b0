// `podbay backup` and `restore`, as an operator runs them on a bad day.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ConsoleProcess, podbay, startPodbay } from '../support/console-process';

/** Kills its process once the old database has been moved out, and before the new one is in. */
const KILLER = `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const { renameSync } = fs;
  fs.renameSync = (from, to) => {
    renameSync(from, to);
    if (to.includes('outgoing')) process.kill(process.pid, 'SIGKILL');
  };
  syncBuiltinESMExports();`;

const scratch = mkdtempSync(join(tmpdir(), 'podbay-e2e-'));
const archive = join(scratch, 'venue.tar.gz');
let venue: ConsoleProcess;

async function rosterIn(dataDir: string): Promise<string[]> {
  const { stdout } = await podbay('roster', 'export', '--json', '--data', dataDir);
  return (JSON.parse(stdout) as { callsign: string }[]).map(({ callsign }) => callsign);
}

const replacedIn = (dataDir: string): string[] =>
  readdirSync(dataDir)
    .filter((name) => name.startsWith('replaced-'))
    .sort()
    .map((name) => join(dataDir, name));

async function expectRefusal(cause: string, ...args: string[]): Promise<void> {
  const { code, stdout, stderr } = await podbay(...args);
  expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
}

beforeAll(async () => {
  venue = await ConsoleProcess.open();
});

afterAll(async () => {
  await venue.close();
  rmSync(scratch, { recursive: true });
});

test('a running console is backed up, and cannot be restored over', async () => {
  await venue.call('POST', 'pilots', { callsign: 'Before' });
  expect(await podbay('backup', archive, '--data', venue.dataDir)).toMatchObject({ code: 0 });
  await venue.call('POST', 'pilots', { callsign: 'After' });

  await expectRefusal('a console is running', 'restore', archive, '--data', venue.dataDir);
  const database = join(venue.dataDir, 'podbay.db');
  await expectRefusal('name a new file', 'backup', database, '--data', venue.dataDir);
  expect(readdirSync(scratch)).toEqual(['venue.tar.gz']);
});

test('a restore that is killed half-way is finished by the next command, and keeps what it replaced', async () => {
  await venue.kill();
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(KILLER)}`;
  const restore = startPodbay(['restore', archive, '--data', venue.dataDir], { NODE_OPTIONS });
  expect((await restore.ended).code).toBeNull();
  expect(existsSync(join(venue.dataDir, 'podbay.db'))).toBe(false);

  expect(await rosterIn(venue.dataDir)).toEqual(['Before']);
  expect(await rosterIn(replacedIn(venue.dataDir)[0])).toEqual(['After', 'Before']);
});

test('a corrupt database spoils no backup, and is restored over', async () => {
  const [database, sound] = [join(venue.dataDir, 'podbay.db'), readFileSync(archive)];
  const corrupt = readFileSync(database).fill(7, 100, 50_000);
  writeFileSync(database, corrupt);
  await expectRefusal('cannot copy the database', 'backup', archive, '--data', venue.dataDir);
  expect(readFileSync(archive).equals(sound)).toBe(true);

  expect(await podbay('restore', archive, '--data', venue.dataDir)).toMatchObject({ code: 0 });
  expect(await rosterIn(venue.dataDir)).toEqual(['Before']);
  expect(readFileSync(join(replacedIn(venue.dataDir)[1], 'podbay.db')).equals(corrupt)).toBe(true);
});

test('on a new machine a damaged archive leaves nothing, and a sound one everything', async () => {
  const [dataDir, damaged] = [join(scratch, 'new'), join(scratch, 'damaged.tar.gz')];
  const bytes = readFileSync(archive);
  // One bit is not enough: it may only have gzip copy a run of zeros from another run.
  writeFileSync(damaged, bytes.fill(7, bytes.length >> 1, (bytes.length >> 1) + 64));
  await expectRefusal('the backup is damaged', 'restore', damaged, '--data', dataDir);
  expect(existsSync(dataDir)).toBe(false);

  expect((await podbay('restore', archive, '--data', dataDir)).stdout).toMatch('Pilots: 1.');
  expect(await rosterIn(dataDir)).toEqual(['Before']);
});
