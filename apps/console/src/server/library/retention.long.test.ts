import {
  IDLE_ROOM,
  type Holdings,
  type Pruning,
  type Sheets,
  type SpoolEntry,
  type UploadReceipt,
} from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inDatabase } from '../pilots/testing';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { DAY_MS, found, spoolOf, storeFlown } from './testing';

const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);
const soloOf = (name: string) => spoolOf(missionOf([{ name }], { length: 1 }));

/** Gives the path of its file. */
async function storeTape(
  venue: TestConsole,
  missionId: number,
  state: 'done' | 'queued' = 'done',
): Promise<string> {
  const made = { state, format: 'mp4', bytes: 5, seconds: 1 } as const;
  const asked = { missionId, callsign: '', height: 720, framesPerSecond: 30, isWanted: true };
  const { id } = await inDatabase(venue, ({ tape }) =>
    tape.create({ data: { ...asked, ...made } }),
  );
  const path = join(venue.dataDir, 'tapes', `${id}.mp4`);
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, 'video');
  return path;
}

test('prunes what it said it would, once nothing is in flight, and gives the space back', async () => {
  const venue = await TestConsole.open();
  const [bytes, away] = await Promise.all([soloOf('Viper'), soloOf('Heron')]);
  const old = await storeFlown(venue, bytes, daysAgo(40));
  const pinned = await storeFlown(venue, bytes, daysAgo(35));
  const recent = await storeFlown(venue, bytes, daysAgo(29));
  const [oldTape, pinnedTape] = [await storeTape(venue, old), await storeTape(venue, pinned)];
  await venue.must(`PUT spools/${pinned}/pin`);
  await venue.must('POST spools', away);
  const bulk = 1_000_000;
  await inDatabase(venue, async ({ card, upload }) => {
    await upload.update({ where: { id: 1 }, data: { bytes: new Uint8Array(bulk) } });
    await card.update({ where: { uploadId: 1 }, data: { keptFrom: daysAgo(32) } });
  });
  const everything = ['u1', recent, pinned, old];

  expect(await venue.must<Holdings>('GET retention')).toMatchObject({
    keepDays: null,
    spools: { count: 4 },
    pinned: { count: 1, bytes: bytes.length },
  });
  expect(await venue.must<Pruning>('GET retention/preview?keepDays=30')).toMatchObject({
    spools: { count: 2, bytes: bytes.length + away.length },
    tapes: { count: 1, bytes: 5 },
  });
  const operator = { authorization: `Bearer ${await venue.makeToken('operator')}` };
  expect((await venue.call('PUT retention', { keepDays: 30 }, operator)).status).toBe(403);
  expect(await venue.refuses(400, 'PUT retention', { keepDays: 0 })).toContain('from 1 to');

  const flying = await venue.launch({ hosts: [pod(await TestScreen.paired(venue), 'Anvil')] });
  await venue.must('PUT retention', { keepDays: 30 });
  await venue.fly(flying, 0.1);
  expect(await found(venue)).toEqual(everything);

  await venue.must(`POST missions/${flying}/abort`);
  await eventually(async () =>
    expect(await venue.must('GET log?who=Retention')).toMatchObject({
      items: [{ what: 'Pruned 2 old spools from the library, with any tapes' }],
    }),
  );
  expect(await found(venue)).toEqual([recent, pinned]);
  expect([existsSync(oldTape), existsSync(pinnedTape)]).toEqual([false, true]);
  expect(await venue.refuses(410, 'GET spools/u1')).toContain('Upload its file again');

  await venue.must(`DELETE spools/${pinned}/pin`);
  expect(await venue.must('GET retention/preview?keepDays=30')).toHaveProperty('spools.count', 0);
  await venue.stop();
  expect(statSync(join(venue.dataDir, 'podbay.db')).size).toBeLessThan(bulk);
});

test('spares a spool that is on a review station, waits for one, or is being taped', async () => {
  const [bytes, venue] = [await soloOf('Viper'), await TestConsole.open()];
  const store = (days: number) => storeFlown(venue, bytes, daysAgo(days));
  const [on, waiting, taped] = [await store(9), await store(8), await store(7)];
  await store(6);
  await storeTape(venue, taped, 'queued');
  const station = await TestScreen.paired(venue, { defaultRole: 'review' });
  const show = async (room: typeof IDLE_ROOM) => {
    station.report(null, { review: { ...room, encoder: null } });
    await eventually(async () =>
      expect(await venue.must('GET stations')).toMatchObject({
        items: [{ health: { review: room } }],
      }),
    );
    await venue.must('PUT retention', { keepDays: 1 });
  };

  await show({
    ...IDLE_ROOM,
    phase: 'player',
    on: { spool: on, title: 'On', callsigns: [] },
    waiting: [{ spool: waiting, title: 'Next' }],
  });
  await eventually(async () =>
    expect(await venue.must('GET log?who=Retention')).toHaveProperty('total', 1),
  );
  expect(await found(venue)).toEqual([taped, waiting, on]);

  await show(IDLE_ROOM);
  await eventually(async () => expect(await found(venue)).toEqual([taped]));
});

test('a pruned mission keeps its scores and egg, says why the rest is gone, and can be restored', async () => {
  const [bytes, venue] = [await soloOf('Viper'), await TestConsole.open()];
  const station = await TestScreen.paired(venue);
  const id = await storeFlown(venue, bytes, daysAgo(3), {
    stations: { connect: { id: station.id } },
  });
  const before = await venue.must(`GET missions/${id}`);
  const key = (await venue.must<Sheets>(`GET missions/${id}/sheets`)).replayUrl.split('/').at(-1);

  await venue.must('PUT retention', { keepDays: 1 });
  await eventually(async () => expect(await found(venue)).toEqual([]));
  expect((await venue.must(`GET missions/${id}`)).scores).toEqual(before.scores);
  expect(String(await venue.must(`GET missions/${id}/egg`))).toContain('Viper');
  expect((await venue.must<SpoolEntry>(`GET spools/${id}/entry`)).prunedAt).not.toBeNull();
  const needingIt = [
    `GET spools/${id}`,
    `GET missions/${id}/spool`,
    `GET missions/${id}/sheets`,
    `GET replays/${key}/spool`,
  ];
  for (const route of [...needingIt, `PUT spools/${id}/pin`]) {
    expect(await venue.refuses(410, route)).toMatch(/removed on \d{4}-.* Its scores are kept\.$/);
  }

  expect((await venue.must(`GET replays/${key}`)).removal).toContain('Its scores are kept.');

  const reloaded = new TestScreen(venue, { secret: station.secret });
  await reloaded.isOrdered({ assignment: null });
  expect(await reloaded.call('GET lobby')).toMatchObject({ body: { reels: [] } });

  expect(await venue.must<UploadReceipt>('POST spools', bytes)).toMatchObject({
    outcome: 'restored',
    entry: { id, prunedAt: null },
  });
  expect(await venue.must('GET retention/preview?keepDays=1')).toHaveProperty('spools.count', 0);
  for (const route of needingIt) await venue.must(route);
  expect(venue.logged.join()).not.toContain('Could not');
});
