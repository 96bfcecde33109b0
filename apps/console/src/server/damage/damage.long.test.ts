import type { List, MissionView, Preset } from '@podbay/formats';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Alarms } from '../core/alarms';
import { Database } from '../database/database';
import { Prisma } from '../database/generated/client';
import { storeGuests, storeResult } from '../logbook/testing';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { columnsOf, listTables } from './find-damage';
import { MenderService } from './mender.service';

/** As someone would in SQLite's shell. */
async function edit({ dataDir }: TestConsole, sql: string): Promise<void> {
  const shell = await new PrismaBetterSqlite3({ url: join(dataDir, 'podbay.db') }).connect();
  await shell.executeScript(`PRAGMA foreign_keys = OFF; ${sql}`);
  await shell.dispose();
}

function newsOf(venue: TestConsole): string {
  const alarms = venue.app.get(Alarms).list();
  return alarms.flatMap(({ dismissible, message }) => (dismissible ? message : [])).join('\n');
}

function setAsideBy({ dataDir }: TestConsole): Buffer[] {
  const folder = join(dataDir, 'set-aside');
  return readdirSync(folder).map((name) => readFileSync(join(folder, name)));
}

async function restart(venue: TestConsole, damage: string): Promise<void> {
  await venue.stop();
  await edit(venue, damage);
  await venue.start();
}

async function afterAMission() {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  const booking = { length: 1, hosts: [pod(station, 'Wraith')] };
  const flown = await venue.reaches(await venue.launch(booking), 'finished');
  return { venue, station, booking, flown };
}

test('damaged rows are set aside and mended at the start, and the operator is told once', async () => {
  const { venue, station, booking, flown } = await afterAMission();
  const queued = await venue.must('POST missions', booking);
  const presets = await venue.must<List<Preset>>('GET presets');
  await restart(
    venue,
    `UPDATE Mission SET outline = '{"map', state = 'finishde', broadcast = '7' WHERE id = ${flown.id};
    UPDATE Mission SET outline = '{}', startsAt = 'teatime', bayId = 99 WHERE id = ${queued.id};
    UPDATE Preset SET settings = 'scribble' WHERE id = 1;
    INSERT INTO Setup VALUES (${station.id}, '{');
    INSERT INTO Settings (id, venueName, timeZone, paper, delaySeconds)
      VALUES (1, 'Hangar', 'Mars/Olympus', 'vellum', 9000)`,
  );

  const { items } = await venue.must<List<MissionView>>('GET missions');
  expect(items).toMatchObject([
    { state: 'scheduled', startsAt: null, hosts: [{ callsign: 'Wraith' }] },
    { state: 'finished', map: 'grass', scores: flown.scores },
  ]);
  expect((await venue.must<List<Preset>>('GET presets')).items).toEqual(presets.items.slice(1));
  expect(await venue.must('GET venue')).toMatchObject({ venueName: 'Hangar', delaySeconds: 6 });
  await station.isOrdered({ assignment: { missionId: flown.id } });
  expect(newsOf(venue)).toContain(`Mission ${flown.id} (state, outline, broadcast)`);
  expect(setAsideBy(venue).join()).toMatch(/finishde(.|\n)*teatime|teatime(.|\n)*finishde/);

  await restart(venue, '');
  expect(newsOf(venue)).toBe('');
});

test('whichever column is damaged, every table can be read again, and nobody is promoted', async () => {
  const { venue } = await afterAMission();
  const database = venue.app.get(Database);
  await venue.app.get(MenderService).mend();
  expect(newsOf(venue)).toBe('');

  for (const { name: table } of await listTables(database)) {
    const columns = (await columnsOf(database, table)).filter(({ name }) => !/id$/i.test(name));
    const scribbles = columns.map(
      ({ name, type }) => `"${name}" = ${type === 'BLOB' ? '1' : "CAST('?' || rowid AS BLOB)"}`,
    );
    if (columns.length > 0) await edit(venue, `UPDATE "${table}" SET ${scribbles.join()}`);
  }
  await restart(venue, '');

  for (const model of Object.keys(Prisma.ModelName)) {
    const rows = Reflect.get(
      venue.app.get(Database),
      model.charAt(0).toLowerCase() + model.slice(1),
    );
    await rows.findMany();
  }
  expect(await venue.app.get(Database).token.findMany()).toMatchObject([{ role: 'operator' }]);
  venue.token = await venue.makeToken('admin');
  for (const list of ['missions', 'presets', 'stations', 'pilots', 'spools', 'log']) {
    await venue.must(`GET ${list}`);
  }
});

test('a row that is damaged while the console runs is mended once something trips on it', async () => {
  const venue = await TestConsole.open();
  await venue.must('POST missions', { hosts: [bot('Anvil')] });
  await edit(venue, "UPDATE Mission SET outline = 'scribble'");
  await eventually(() => venue.must('GET missions'));
  await eventually(() => expect(newsOf(venue)).toContain('Mission 1 (outline)'));
});

test('ratings and totals are counted again once a row behind them has been mended', async () => {
  const venue = await TestConsole.open();
  const database = venue.app.get(Database);
  const [ace, rival] = await storeGuests(database, 'Ace', 'Rival');
  const duel = [
    { pilotId: ace, score: 500, kills: 2 },
    { pilotId: rival, score: 100 },
  ];
  const [first, second] = [await storeResult(database, duel), await storeResult(database, duel)];
  await storeResult(database, duel);
  const sound = await venue.must<object>('GET leaderboard');
  const isMendedTo = async (damage: string, leaders: object) => {
    await edit(venue, damage);
    await venue.app.get(MenderService).mend();
    await eventually(async () => {
      expect(await venue.must('GET ratings/recount')).toEqual({ missionsLeft: 0 });
      expect(await venue.must('GET leaderboard')).toMatchObject(leaders);
    });
  };

  await isMendedTo("UPDATE LogbookEntry SET wins = 'scribble'", sound);
  await isMendedTo(`UPDATE Career SET rating = 'scribble' WHERE pilotId = ${ace}`, sound);
  await isMendedTo(`UPDATE Score SET kills = 'scribble' WHERE missionId = ${first}`, {
    items: [{ missions: 3, kills: 4 }, {}],
  });
  await isMendedTo(`DELETE FROM Mission WHERE id = ${second}`, {
    items: [{ missions: 2, kills: 2 }, { missions: 2 }],
  });
});

test('a damaged spool is made whole, or plays in part, or is set aside, and no station waits on it', async () => {
  const { venue, station, flown } = await afterAMission();
  const route = `GET missions/${flown.id}/spool`;
  const sound = await venue.must<Buffer>(route);
  const cutTo = (length: number) => `UPDATE Spool SET bytes = substr(bytes, 1, ${length})`;

  await restart(venue, cutTo(100));
  await station.isOrdered({ assignment: { scores: flown.scores } });
  await eventually(() => expect(newsOf(venue)).toContain('made whole from last.spl'));
  expect((await venue.must<Buffer>(route)).equals(sound)).toBe(true);

  rmSync(join(venue.dataDir, 'last.spl'));
  await edit(venue, cutTo(sound.length - 20));
  expect(await venue.must<Buffer>(route)).toHaveLength(sound.length - 20);
  expect(newsOf(venue)).toContain('It plays up to the damage');

  await restart(venue, `${cutTo(200)}; UPDATE Card SET isDamaged = FALSE`);
  await station.isOrdered({ assignment: null });
  expect(await venue.refuses(410, route)).toContain('because it was damaged');
  expect((await venue.must(`GET missions/${flown.id}`)).scores).toEqual(flown.scores);
  expect(setAsideBy(venue).map(({ length }) => length)).toEqual([100, sound.length - 20, 200]);
});

test('a damaged lock is no obstacle, and a ruined database is refused with the way back', async () => {
  const venue = await TestConsole.open();
  await venue.stop();
  const scribble = 'scribble'.repeat(100);
  for (const name of ['console.lock', 'podbay.db']) {
    writeFileSync(join(venue.dataDir, name), scribble);
  }
  await expect(venue.start()).rejects.toThrow(/It is damaged.*podbay restore/);
  expect(readFileSync(join(venue.dataDir, 'podbay.db'), 'utf8')).toBe(scribble);
});
