// For tests of backups: the committed fixtures, folders that tidy themselves, and forged archives.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { expect, onTestFinished } from 'vitest';
import { sha256Of } from '../../sha256';
import { shippedPath } from '../../shipped';
import type { TestConsole } from '../testing/test-console';

const FIXTURES = shippedPath('e2e', 'fixtures');
const BLOCK_BYTES = 512;

export const FIXTURE_VERSIONS = readdirSync(FIXTURES).filter((name) => /^v\d+$/.test(name));

interface FixtureContents {
  admin: { name: string; password: string };
  token: string;
  answers: Record<string, object>;
  /** The hashes of its packs' assets, by name. They are in its backup, and not in its database. */
  assets?: Record<string, string>;
  spool: { info: object; eventCounts: object; states: { t: number }[] };
}

export function fixture(version: string, name: string): Buffer {
  return readFileSync(join(FIXTURES, version, name));
}

export function contentsOf(version: string): FixtureContents {
  return JSON.parse(String(fixture(version, 'contents.json'))) as FixtureContents;
}

/** The console answers with all that the fixture's venue held, and takes its token. */
export async function expectFixtureVenue(venue: TestConsole, version: string): Promise<void> {
  const { token, answers } = contentsOf(version);
  venue.token = token;
  for (const [route, answer] of Object.entries(answers)) {
    expect(await venue.must(`GET ${route}`), route).toMatchObject(answer);
  }
  const spool = await venue.must<Buffer>('GET missions/1/spool');
  expect(sha256Of(spool)).toBe(sha256Of(fixture(version, 'mission.spl')));
  expect(String(await venue.must<Buffer>('GET cameras/grass'))).toMatch(/^\/\/ The venue's own/);
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'podbay-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Every file under a folder, with its text. */
export function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    files.map((path) => [relative(folder, path), readFileSync(path, 'latin1')]),
  );
}

export type Entry = [path: string, bytes: Buffer, more?: ConstructorParameters<typeof Header>[0]];

export function tarOf(...entries: Entry[]): Buffer {
  const blocks = entries.flatMap(([path, bytes, more]) => {
    const header = Buffer.alloc(BLOCK_BYTES);
    new Header({ path, size: bytes.length, type: 'File', ...more }).encode(header);
    return [header, bytes, Buffer.alloc(-bytes.length & (BLOCK_BYTES - 1))];
  });
  return Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK_BYTES)]);
}

export function manifestOf(entries: Entry[], changes: object = {}): Entry {
  const files = entries.map(([name, bytes]) => ({
    name,
    bytes: bytes.length,
    sha256: sha256Of(bytes),
  }));
  const manifest = { podbayBackup: 1, podbay: '0.1.0', takenAt: '2030-01-31T04:00:00Z', files };
  return ['manifest.json', Buffer.from(JSON.stringify({ ...manifest, ...changes }))];
}

/** A backup of this database that is sound in every other way. */
export function backupOf(database: Buffer): Buffer {
  const entry: Entry = ['podbay.db', database];
  return gzipSync(tarOf(manifestOf([entry]), entry));
}
