import { readSpool } from '@podbay/formats';
import { Playback, spoolInfo } from '@podbay/sim';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../database/database';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

function journalOf({ dataDir }: TestConsole, id: number): string {
  return join(dataDir, 'journals', `${id}.journal`);
}

async function expectWholeSpool(venue: TestConsole, id: number): Promise<void> {
  const { scores } = await venue.reaches(id, 'finished');
  const spool = readSpool(await venue.must<Buffer>(`GET missions/${id}/spool`), 'spool');
  expect(spoolInfo(new Playback(spool))).toMatchObject({ complete: true, scores });
}

test('a running mission comes back paused, and resumes once its pod does', async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  const id = await venue.launch({ hosts: [pod(station, 'Wraith'), bot('Anvil')] });
  const flownSeconds = await venue.fly(id, 1.5);
  station.socket.disconnect();
  await venue.stop();
  appendFileSync(journalOf(venue, id), Uint8Array.of(200, 0, 0, 0, 1));
  await venue.start();

  const paused = await venue.must(`GET missions/${id}`);
  expect(paused.state).toBe('paused');
  expect(paused.blockers).toContain('Pod 1 is offline.');
  expect(paused.clock?.elapsedSeconds).toBeGreaterThan(flownSeconds - 1);

  station.socket.connect();
  await venue.reaches(id, 'running');
  await venue.fly(id, 0.2);
  await venue.must(`POST missions/${id}/stop`);
  await expectWholeSpool(venue, id);
});

test('after its wait, a paused mission resumes as soon as any one pod is back', async () => {
  const venue = await TestConsole.open();
  const [late, dead] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const id = await venue.launch({ hosts: [pod(late, 'Wraith'), pod(dead, 'Rook'), bot('Anvil')] });
  for (const { socket } of [late, dead]) socket.disconnect();
  await venue.stop();
  await venue.start({ podWaitSeconds: 0 });
  await eventually(async () =>
    expect(await venue.must(`GET missions/${id}`)).toMatchObject({
      state: 'paused',
      blockers: ['Pod 1 is offline.', 'Pod 2 is offline.'],
    }),
  );

  late.socket.connect();
  expect((await venue.reaches(id, 'running')).warnings).toContain('Pod 2 is offline.');
  await venue.fly(id, 0.2);
});

test('a loaded mission is loaded again, and a paused one can be stopped without its pods', async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  const { id } = await venue.must('POST missions', { hosts: [pod(station, 'Wraith')] });
  await venue.must(`POST missions/${id}/load`);
  await venue.stop();
  await venue.start();
  await venue.reaches(id, 'ready');
  await venue.must(`POST missions/${id}/launch`);

  station.socket.disconnect();
  await venue.stop();
  await venue.start();
  await venue.must(`POST missions/${id}/stop`);
  await expectWholeSpool(venue, id);
});

test('results that could not be stored are stored by the next start', async () => {
  const venue = await TestConsole.open();
  const database = await openDatabase(venue.dataDir);
  await database.$executeRaw`CREATE TRIGGER full BEFORE INSERT ON Spool BEGIN SELECT RAISE(FAIL, 'disk full'); END`;
  const id = await venue.launch({ length: 1, hosts: [bot('Anvil')] });
  await eventually(() => expect(venue.logged.join()).toContain('could not go on'));
  await venue.stop();
  expect(await database.score.count()).toBe(0);

  await database.$executeRaw`DROP TRIGGER full`;
  await database.$disconnect();
  await venue.start();
  await expectWholeSpool(venue, id);
});

test('a mission whose journal cannot be written still ends with its results', async () => {
  const venue = await TestConsole.open();
  const { id } = await venue.must('POST missions', { length: 1, hosts: [bot('Anvil')] });
  await venue.must(`POST missions/${id}/load`);
  const folder = join(venue.dataDir, 'journals');
  rmSync(folder, { recursive: true });
  await venue.must(`POST missions/${id}/launch`);

  await expectWholeSpool(venue, id);
  expect(venue.logged.join()).toContain('Could not write');
});
