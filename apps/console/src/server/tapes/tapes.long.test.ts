import type { SharedTapes, Sheets, TapeEntry, TapeJob, TapeList } from '@podbay/formats';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openDatabase } from '../database/database';
import { eventually, TestConsole } from '../testing/test-console';
import { MAX_LOSSES } from './jobs.service';
import { MAX_QUEUED } from './tapes.service';
import { flyMission, renderer, videoOf, type Renderer } from './testing';

const send = async (by: Renderer, job: TapeJob, route: string, body?: unknown): Promise<number> =>
  (await by.call(route.replace(' ', ` tapes/${job.lease}/`), body)).status;

it('lends a tape to one station at a time, through a debrief, a death, a restart and faults', async () => {
  const venue = await TestConsole.open();
  const id = await flyMission(venue);
  const route = `missions/${id}/tapes`;
  const list = (): Promise<TapeList> => venue.must(`GET ${route}`);
  const tape = async (): Promise<TapeEntry> => (await list()).tapes[0];
  const files = (): string[] => readdirSync(join(venue.dataDir, 'tapes'));
  const advises = (words: string): Promise<void> =>
    eventually(async () => expect((await list()).advice).toContain(words));

  await advises('none is online');
  await renderer(venue, 'Plain', null);
  await advises('--unsafely-treat-insecure-origin-as-secure=http://');
  const [east, west] = [await renderer(venue, 'East'), await renderer(venue, 'West')];
  await eventually(async () => expect((await list()).advice).toBeNull());

  expect(await venue.refuses(400, `POST ${route}`, { callsign: 'Nobody' })).toContain('Nobody');
  await venue.refuses(404, 'POST missions/99/tapes', {});
  await Promise.all(['Vega', 'VEGA'].map((callsign) => venue.must(`POST ${route}`, { callsign })));
  await venue.refuses(409, `POST ${route}`, { callsign: 'Vega', height: 360 });
  expect((await list()).tapes).toMatchObject([{ callsign: 'Vega', state: 'queued' }]);

  let job = await east.claim();
  expect(job).toMatchObject({ missionId: id, callsign: 'Vega', height: 720, partsKept: 0 });
  expect(await west.claim()).toBeNull();
  expect(await send(west, job, 'PUT progress', { progress: 1 })).toBe(409);
  await send(east, job, 'PUT progress', { progress: 0.4 });
  expect(await tape()).toMatchObject({ state: 'rendering', station: 'East', progress: 0.4 });
  expect(await send(east, job, 'PUT parts/1', videoOf('early'))).toBe(409);
  expect(await send(east, job, 'PUT parts/0', Buffer.from('no video'))).toBe(400);
  expect(await send(east, job, 'PUT parts/0', videoOf('first'))).toBe(204);

  await send(east, job, 'POST release', { fault: null });
  expect(await tape()).toMatchObject({ state: 'queued', progress: 0.4, failures: 0 });
  // Another machine's encoder may differ, so West cannot go on from East's parts.
  expect(await west.claim()).toMatchObject({ partsKept: 0 });
  west.socket.close();
  job = await eventually(async () => (await east.claim()) ?? Promise.reject(new Error('held')));

  await venue.stop();
  writeFileSync(join(venue.dataDir, 'tapes', '99.mp4'), 'stray');
  await venue.start();
  expect(await send(east, job, 'PUT file?seconds=9', videoOf('stale'))).toBe(409);
  job = await east.claim();
  expect(job).toMatchObject({ partsKept: 1, progress: 0.4 });
  expect((await east.call(`GET tapes/${job.lease}/parts/0`)).body).toEqual(videoOf('first'));

  for (const state of ['queued', 'queued', 'failed']) {
    await send(east, job, 'POST release', { fault: 'No WebGL.' });
    expect(await tape()).toMatchObject({ state, fault: 'East: No WebGL.' });
    job = await east.claim();
  }
  expect([job, files()]).toEqual([null, []]);

  // Each claim shows that the station has lost its place, as a reload does.
  const { id: tapeId } = await venue.must<TapeEntry>(`POST tapes/${(await tape()).id}/retry`);
  for (let loss = 0; loss < MAX_LOSSES; loss++) expect(await east.claim()).not.toBeNull();
  expect(await east.claim()).toBeNull();
  expect(await tape()).toMatchObject({ failures: 1, fault: expect.stringContaining('answering') });

  expect(await send(east, await east.claim(), 'PUT file?seconds=9', videoOf('whole'))).toBe(204);
  expect(await tape()).toMatchObject({
    state: 'done',
    file: { name: `mission-${id}-Vega.mp4`, bytes: 13, seconds: 9 },
  });
  expect(files()).toEqual([`${tapeId}.mp4`]);
  expect(await venue.must(`GET tapes/${tapeId}/file`)).toEqual(videoOf('whole'));

  const debrief = await venue.must<TapeEntry>(`POST ${route}`, { callsign: null });
  job = await east.claim();
  await send(east, job, 'PUT parts/0', videoOf('first'));
  for (const gone of [debrief.id, tapeId]) await venue.must(`DELETE tapes/${gone}`);
  expect(await send(east, job, 'PUT progress', { progress: 0.5 })).toBe(409);
  expect([(await list()).tapes, files()]).toEqual([[], []]);
});

it("queues every human's tape, and lets a link ask for and fetch only its own", async () => {
  const venue = await TestConsole.open();
  await venue.must('PATCH venue/tapes', { autoTapes: true, tapeHeight: 360 });
  const id = await flyMission(venue);
  const { replayUrl } = await venue.must<Sheets>(`GET missions/${id}/sheets`);
  const link = `replays/${replayUrl.split('/').at(-1)}/tapes`;
  const ask = (callsign: string | null) =>
    venue.call<SharedTapes>(`POST ${link}`, { callsign }, {});
  const read = async () => (await venue.call<SharedTapes>(`GET ${link}`, undefined, {})).body;
  const waiting = { callsign: 'Vega', state: 'queued', progress: 0, ahead: 0, file: null };
  await eventually(async () =>
    expect(await read()).toEqual({ canRender: false, tapes: [waiting] }),
  );

  expect([(await ask('Anvil')).status, (await ask(null)).status]).toEqual([400, 400]);
  await venue.refuses(404, `POST replays/${'0'.repeat(32)}/tapes`, { callsign: 'Vega' });

  const database = await openDatabase(venue.dataDir);
  const wanted = { missionId: id, height: 720, framesPerSecond: 30, isWanted: true };
  const data = Array.from({ length: MAX_QUEUED.guest }, (_, n) => ({
    ...wanted,
    callsign: `${n}`,
  }));
  await database.tape.createMany({ data });
  expect((await read()).tapes[0].ahead).toBe(MAX_QUEUED.guest);
  expect((await ask('vega')).status).toBe(429);
  await database.tape.deleteMany({ where: { isWanted: true } });
  await database.$disconnect();
  await ask('vega');
  expect((await ask('vega')).body.tapes).toEqual([waiting]);

  const station = await renderer(venue, 'East');
  const job = await station.claim();
  expect(job.height).toBe(360);
  await send(station, job, 'PUT file?seconds=9', videoOf('whole'));
  const { url } = (await read()).tapes[0].file;
  const fetchRange = (path: string, range: string) =>
    venue.call(`GET ${path.replace('/api/', '')}`, undefined, { range });
  const { status, headers, body } = await fetchRange(url, 'bytes=8-');
  expect([status, headers.get('content-type'), String(body)]).toEqual([206, 'video/mp4', 'whole']);
  expect((await fetchRange(url, 'bytes=99-')).status).toBe(416);
  expect((await fetchRange(url.replace(/replays\/\w+\//, ''), 'bytes=0-')).status).toBe(401);
  expect((await fetchRange(url.replace(/\d+\/file/, '999/file'), 'bytes=0-')).status).toBe(404);
});
