import { readSpool } from '@podbay/formats';
import { Playback, spoolInfo } from '@podbay/sim';
import Sqlite from 'better-sqlite3';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Alarms } from '../core/alarms';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { JournalFile } from './journal-file';

async function inFlight() {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  const id = await venue.launch({ hosts: [pod(station, 'Wraith')] });
  const { path } = new JournalFile(id, venue);
  const restart = async (damage: () => void) => {
    await venue.stop();
    damage();
    await venue.start();
    return JSON.stringify(venue.app.get(Alarms).list());
  };
  return { venue, station, id, path, restart };
}

test('a journal damaged in its head and its first block still gives the mission as it was left', async () => {
  const { venue, id, path, restart } = await inFlight();
  const flownSeconds = await venue.fly(id, 5.5);
  const news = await restart(() => {
    const bytes = readFileSync(path);
    const headEnd = bytes.readUInt32LE(0);
    writeFileSync(path, bytes.fill(0, headEnd - 100, headEnd + 100));
  });
  expect(news).toContain(`The journal of mission ${id} was damaged`);
  expect(readdirSync(join(venue.dataDir, 'set-aside'))).toHaveLength(1);
  const { clock } = await venue.reaches(id, 'running');
  expect(clock?.elapsedSeconds).toBeGreaterThan(flownSeconds - 1);

  // Nor are the results lost with the only head that it has left.
  writeFileSync(
    path,
    readFileSync(path, 'latin1').replaceAll('formatVersion', 'formatVersiom'),
    'latin1',
  );
  const { scores } = await venue.must(`POST missions/${id}/stop`);
  const spool = readSpool(await venue.must<Buffer>(`GET missions/${id}/spool`), 'spool');
  expect(spoolInfo(new Playback(spool))).toMatchObject({ complete: true, scores });
});

test('a mission whose journal is unreadable, fatal or gone is loaded again for its group', async () => {
  const { venue, id, path, restart } = await inFlight();
  const damages = {
    'nothing of a flight': () => writeFileSync(path, 'scribble'),
    'went down while reading': () => writeFileSync(`${path}.restoring`, ''),
    'it has no journal': () => rmSync(path),
  };
  for (const [cause, damage] of Object.entries(damages)) {
    expect(await restart(damage)).toMatch(RegExp(`Mission ${id} is loaded again.*${cause}`));
    expect(await venue.reaches(id, 'ready')).toMatchObject({ launchedAt: null });
    expect(readdirSync(join(venue.dataDir, 'journals'))).toEqual([]);
    await venue.must(`POST missions/${id}/launch`);
  }
  const folder = join(venue.dataDir, 'set-aside');
  const kept = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(kept).toEqual(['scribble', expect.stringContaining('Wraith')]);

  await venue.app.get(Database).mission.update({ where: { id }, data: { egg: '[' } });
  expect(await restart(() => rmSync(path))).toContain('cannot be recovered, so it is aborted');
  await venue.reaches(id, 'aborted');
});

test('a sound journal outlasts a damaged egg in its row, and a time when it cannot be opened', async () => {
  const { venue, id, path, restart } = await inFlight();
  const missions = () => venue.app.get(Database).mission;
  const { egg, launchedAt } = await missions().findUniqueOrThrow({ where: { id } });
  await missions().update({ where: { id }, data: { egg: '[' } });
  // Unlike a file's mode, a folder in its place stops even root from reading it.
  const news = await restart(() => {
    renameSync(path, `${path}.away`);
    mkdirSync(path);
  });
  expect(news).toMatch(/cannot be picked up \(EISDIR/);

  rmdirSync(path);
  renameSync(`${path}.away`, path);
  await eventually(() => {
    const keys = venue.app
      .get(Alarms)
      .list()
      .map(({ key }) => key);
    expect(keys).toContain(`damaged-egg-${id}`);
    expect(keys).not.toContain('journal-out-of-reach');
  });
  await venue.reaches(id, 'running');
  expect(await missions().findUnique({ where: { id } })).toMatchObject({ egg, launchedAt });
});

test('an unfinished mission that the database has lost comes back held, whatever the blocklist says', async () => {
  const { venue, id, restart } = await inFlight();
  await venue.fly(id, 0.6);
  await venue.must('PUT roster/blocklist', { lines: ['wraith'] });
  const file = join(venue.dataDir, 'podbay.db');
  const news = await restart(() => new Sqlite(file).exec('DELETE FROM Mission').close());
  expect(news).toContain('brought back from its journal');
  expect(await venue.must(`GET missions/${id}`)).toMatchObject({
    state: 'paused',
    heldByOperator: true,
  });

  await venue.must(`POST missions/${id}/stop`);
  const { scores, durationSeconds } = await venue.reaches(id, 'finished');
  expect(scores).toMatchObject([{ name: 'Wraith' }]);
  expect(durationSeconds).toBeGreaterThan(0);
});

test('after a long outage a mission waits for the operator, since its pilots may have left', async () => {
  const { venue, station, id, path, restart } = await inFlight();
  const anHourAgo = new Date(Date.now() - 3_600_000);
  expect(await restart(() => utimesSync(path, anHourAgo, anHourAgo))).toContain('will not resume');
  await station.isOrdered({ assignment: { state: 'paused', heldByOperator: true } });
  expect((await venue.must(`POST missions/${id}/resume`)).state).toBe('running');
});

test('a room that keeps failing ends its own mission with the scores so far, and not the console', async () => {
  const { venue, id } = await inFlight();
  await venue.fly(id, 0.6);
  for (const { room } of venue.app.get(LoadedMissions).all()) {
    room.advance = () => {
      throw new Error('A bug');
    };
  }
  expect((await venue.reaches(id, 'finished')).scores).toMatchObject([{ name: 'Wraith' }]);
  expect(venue.logged.filter((line) => line.includes('A bug'))).toHaveLength(1);
});
