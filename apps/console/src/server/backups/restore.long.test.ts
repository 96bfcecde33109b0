// Restores on a console that is running.
import {
  itemAt,
  type Backup,
  type HealthReport,
  type List,
  type LogEntry,
  type Pilot,
} from '@podbay/formats';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sha256Of } from '../../sha256';
import { inDatabase } from '../pilots/testing';
import { bot } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { runSqlite } from './sqlite-process';
import { replacedFolders } from './swap';
import {
  backupOf,
  contentsOf,
  expectFixtureVenue,
  filesIn,
  fixture,
  FIXTURE_VERSIONS,
  scratchFolder,
} from './testing';
import { writeBackup } from './write-backup';

const callsignsOf = async (venue: TestConsole): Promise<string[]> =>
  (await venue.must<List<Pilot>>('GET pilots')).items.map(({ callsign }) => callsign);

function restarted(venue: TestConsole): Promise<void> {
  return eventually(async () => {
    const { alarms } = await venue.must<HealthReport>('GET health/report');
    expect(alarms.find(({ key }) => key === 'restore')?.message).toMatch('is kept in');
  });
}

test.each(FIXTURE_VERSIONS)(
  'damaged uploads change nothing, and the backup of %s gives back all that it held',
  async (version) => {
    const venue = await TestConsole.open();
    await venue.must('POST pilots', { callsign: 'Here' });
    const [sound, database] = [fixture(version, 'backup.tar.gz'), fixture(version, 'podbay.db')];
    const newer = join(scratchFolder(), 'podbay.db');
    writeFileSync(newer, database);
    await runSqlite(newer, [["UPDATE _prisma_migrations SET migration_name = '2999_later'"]]);

    const before = readdirSync(venue.dataDir);
    for (const [body, cause] of [
      [undefined, 'not a Podbay backup'],
      [Buffer.alloc(5e6, 'x'), 'not a Podbay backup'],
      [sound.subarray(0, -100), 'it is cut short'],
      [backupOf(Buffer.from(database).fill(7, 8192, 40_960)), 'database is damaged'],
      [backupOf(readFileSync(newer)), 'update Podbay'],
    ] as const) {
      expect(await venue.refuses(400, 'POST restore', body)).toMatch(cause);
    }
    expect([readdirSync(venue.dataDir), await callsignsOf(venue)]).toEqual([before, ['Here']]);

    expect(await venue.must('POST restore', sound)).toMatchObject({
      pilots: 2,
      missions: 1,
      spools: 1,
    });
    const { token, admin } = contentsOf(version);
    venue.token = token;
    await restarted(venue);
    await expectFixtureVenue(venue, version);
    for (const [file, sha256] of Object.entries(contentsOf(version).assets ?? {})) {
      expect(await venue.must('GET content')).toHaveProperty([file]);
      expect(sha256Of(await venue.must(`GET assets/${sha256}`))).toBe(sha256);
    }
    expect((await venue.call('POST session', admin, {})).status).toBeLessThan(300);
    expect(await venue.must('GET backups')).toMatchObject({
      plan: { time: '02:30', keepCount: 3 },
    });
  },
);

test('a backup taken in flight is restored once no mission is loaded, and stations come back', async () => {
  const venue = await TestConsole.open();
  const screen = await TestScreen.paired(venue, { defaultRole: 'pod' });
  await venue.must('POST pilots', { callsign: 'Before' });
  const booking = { length: 600, hosts: [bot('Anvil')] };
  const id = await venue.launch(booking);
  const tape = { missionId: id, height: 720, framesPerSecond: 30, isWanted: true, bytes: 5 };
  await inDatabase(venue, ({ tape: tapes }) =>
    tapes.createMany({
      data: ['kept', 'lost'].map((callsign) => ({
        ...tape,
        callsign,
        state: 'done',
        format: 'mp4',
      })),
    }),
  );
  const tapes = join(venue.dataDir, 'tapes');
  mkdirSync(tapes, { recursive: true });
  for (const name of ['1.mp4', '3.mp4']) writeFileSync(join(tapes, name), 'video');

  const { name, bytes } = await venue.must<Backup>('POST backups');
  expect(await venue.must<Buffer>(`GET backups/${name}`)).toHaveLength(bytes);
  expect(await venue.refuses(404, 'GET backups/..%2Fpodbay.db')).toMatch('no such backup');
  expect(await venue.refuses(409, `POST backups/${name}/restore`)).toMatch(
    `Mission ${id} is loaded`,
  );
  await venue.must(`POST missions/${id}/abort`);
  await venue.must('POST pilots', { callsign: 'After' });
  const since = await venue.must('POST missions', booking);

  const connection = screen.socket.id;
  await venue.must(`POST backups/${name}/restore`);
  await restarted(venue);
  expect(await callsignsOf(venue)).toEqual(['Before']);
  expect(await venue.must(`GET missions/${id}`)).toMatchObject({ state: 'aborted' });
  expect((await venue.must('POST missions', booking)).id).toBe(since.id + 1);
  expect((await venue.must<List<LogEntry>>('GET log?search=restored')).items).toMatchObject([
    { who: 'Tester (token)', what: expect.stringContaining(name) },
  ]);
  expect(filesIn(tapes)).toEqual({ '1.mp4': 'video' });
  expect(await inDatabase(venue, ({ tape }) => tape.findMany())).toMatchObject([
    { callsign: 'kept' },
  ]);
  await eventually(async () => {
    expect(screen.socket.id).not.toBe(connection);
    expect(await venue.must('GET stations')).toMatchObject({
      items: [{ health: { online: true } }],
    });
  });

  await venue.must(`DELETE backups/${name}`);
  expect(await venue.must('GET backups')).toMatchObject({ items: [], total: 0 });
});

test('undoing a restore gives back the tapes that were made since the backup', async () => {
  const venue = await TestConsole.open();
  const { name } = await venue.must<Backup>('POST backups');
  const { id } = await venue.must('POST missions', { length: 600, hosts: [bot('Anvil')] });
  const tape = { missionId: id, height: 720, framesPerSecond: 30, isWanted: true, bytes: 5 };
  await inDatabase(venue, ({ tape: tapes }) =>
    tapes.create({ data: { ...tape, callsign: 'Anvil', state: 'done', format: 'mp4' } }),
  );
  const tapes = join(venue.dataDir, 'tapes');
  mkdirSync(tapes, { recursive: true });
  writeFileSync(join(tapes, '1.mp4'), 'video');
  await venue.must(`POST backups/${name}/restore`);
  await restarted(venue);
  expect(filesIn(tapes)).toEqual({});

  const undo = join(scratchFolder(), 'undo.tar.gz');
  await writeBackup(itemAt(replacedFolders(venue.dataDir), 0), undo);
  await venue.must('POST restore', readFileSync(undo));
  await eventually(() => venue.must(`GET missions/${id}`));
  expect(filesIn(tapes)).toEqual({ '1.mp4': 'video' });
  expect(await inDatabase(venue, ({ tape }) => tape.count())).toBe(1);
});
