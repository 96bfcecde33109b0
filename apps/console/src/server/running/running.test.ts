import { readSpool, type Bay, type List, type Pilot } from '@podbay/formats';
import { Playback, spoolInfo } from '@podbay/sim';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('a mission is ready only while every pod says so of this mission', async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  station.obliging = false;
  const { id } = await venue.must('POST missions', { hosts: [pod(station, 'Wraith')] });
  const whyNot = (): Promise<string> => venue.refuses(409, `POST missions/${id}/launch`);
  expect(await whyNot()).toContain('not been loaded');

  expect(await venue.must(`POST missions/${id}/load`)).toMatchObject({ state: 'loading' });
  await station.isOrdered({ assignment: { missionId: id, state: 'loading', seats: [0] } });
  expect(station.messages.slice(-2).map(({ type }) => type)).toEqual(['egg', 'orders']);

  station.report(id, { state: 'loading', fault: 'out of memory' });
  await eventually(async () => expect(await whyNot()).toContain('out of memory'));
  station.report(id + 1);
  await eventually(async () => expect(await whyNot()).toContain('Pod 1 is loading'));
  station.report(id);
  await venue.reaches(id, 'ready');
  station.socket.disconnect();
  expect((await venue.reaches(id, 'loading')).blockers).toEqual(['Pod 1 is offline.']);
});

test('a finished mission has one result: in the database, the spool, the files and the stations', async () => {
  const venue = await TestConsole.open();
  await venue.must('POST pilots', { callsign: 'ANVIL' });
  await venue.must('POST pilots', { callsign: 'WRAITH', email: 'wraith@example.com' });
  const station = await TestScreen.paired(venue);
  const review = await TestScreen.paired(venue);
  const hosts = [pod(station, 'Wraith'), bot('Anvil'), { address: review.address, role: 'review' }];
  const id = await venue.launch({ length: 1, hosts });
  review.join();

  const { scores, durationSeconds } = await venue.reaches(id, 'finished');
  const spool = await venue.must<Buffer>(`GET missions/${id}/spool`);
  expect(scores.map(({ name }) => name).sort()).toEqual(['Anvil', 'Wraith']);
  expect(spoolInfo(new Playback(readSpool(spool, 'spool')))).toMatchObject({
    complete: true,
    scores,
    durationSeconds,
  });
  expect(readFileSync(join(venue.dataDir, 'last.spl'))).toEqual(spool);
  expect(readFileSync(join(venue.dataDir, 'last.egg'))).toEqual(
    await venue.must(`GET missions/${id}/egg`),
  );
  expect(
    (await venue.must<List<Pilot>>('GET pilots')).items.map(({ missions }) => missions),
  ).toEqual([0, 1]);
  expect(await venue.must('GET spools')).toMatchObject({
    total: 1,
    items: [{ id, scores, map: { name: 'grass' } }],
  });
  expect(review.frames).toEqual([]);

  await venue.stop();
  expect(readdirSync(join(venue.dataDir, 'journals'))).toEqual([]);
  station.messages = [];
  review.messages = [];
  await venue.start();
  await station.isOrdered({ assignment: { missionId: id, state: 'finished', scores } });
  await review.isOrdered({ station: { role: 'review' }, debrief: { ended: [{ spool: id }] } });
  expect((await station.hears('egg')).files).toEqual(readSpool(spool, 'spool').files);
  expect(JSON.stringify(station.messages)).not.toContain('example.com');
});

test('commands that come twice at once act once, and a stop keeps the results', async () => {
  const venue = await TestConsole.open();
  const { id } = await venue.must('POST missions', { hosts: [bot('Anvil'), bot('Rook')] });
  const twice = async (step: string): Promise<number[]> => {
    const answers = await Promise.all([1, 2].map(() => venue.call(`POST missions/${id}/${step}`)));
    return answers.map(({ status }) => status).sort();
  };

  expect(await twice('load')).toEqual([200, 409]);
  expect(await twice('launch')).toEqual([200, 409]);
  await venue.fly(id, 0.2);
  await twice('stop');

  const mission = await venue.must(`GET missions/${id}`);
  expect(mission).toMatchObject({
    state: 'finished',
    scores: [{ bot: true }, { bot: true }],
    clock: null,
  });
  expect(mission.durationSeconds).toBeLessThan(mission.length);
  expect(await venue.refuses(409, `POST missions/${id}/abort`)).toContain('it has finished');
  expect(venue.botHosts).toMatchObject({ started: 1, alive: [] });
});

test('a mission that is stopped in its countdown is unrated, and counts for no pilot', async () => {
  const venue = await TestConsole.open();
  await venue.stop();
  await venue.start({ countdownSeconds: 60 });
  await venue.must('POST pilots', { callsign: 'Wraith' });
  const station = await TestScreen.paired(venue);
  const id = await venue.launch({ rated: true, hosts: [pod(station, 'Wraith')] });

  expect(await venue.call(`POST missions/${id}/stop`)).toMatchObject({
    status: 200,
    body: { state: 'finished', rated: false, durationSeconds: 0 },
  });
  expect(await venue.must('GET pilots')).toMatchObject({ items: [{ missions: 0 }] });
});

test('an abort keeps nothing, and frees the bay and the stations for a mission that is due', async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  const otherBay = await venue.must<Bay>('POST bays', { name: 'Bay 2' });
  const hosts = [pod(station, 'Wraith')];
  const first = await venue.launch({ hosts });
  const later = await venue.must('POST missions', { hosts, startsAt: '2999-01-01T00:00:00Z' });
  const due = await venue.must('POST missions', {
    hosts,
    bayId: otherBay.id,
    startsAt: new Date().toISOString(),
  });
  expect(later.blockers).toEqual([`Mission ${first} is still loaded in this bay.`]);
  expect(due.blockers).toEqual([`Mission ${first} is still loaded in Bay 1.`]);

  expect(await venue.must(`POST missions/${first}/abort`)).toMatchObject({
    state: 'aborted',
    scores: [],
  });
  await venue.refuses(404, `GET missions/${first}/spool`);
  await venue.reaches(due.id, 'ready');
  await venue.must(`POST missions/${due.id}/abort`);
  await station.isOrdered({ assignment: null });
  expect(readdirSync(venue.dataDir)).not.toContain('last.spl');
  expect(await venue.must(`GET missions/${later.id}`)).toMatchObject({ state: 'scheduled' });
});

test('malformed messages cost at most the connection, and a dead bot host is replaced', async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  const id = await venue.launch({ hosts: [pod(station, 'Wraith'), bot('Anvil')] });
  const joinsAgain = async (): Promise<void> => {
    await station.isOrdered({ assignment: { state: 'running' } });
    station.join();
    await eventually(() => expect(station.frames[0]?.kind).toBe('snapshot'));
  };

  for (const junk of [null, 'text', { state: 'dancing' }, [1, 2]]) {
    station.socket.emit('message', junk).emit('frame', junk).emit('other', junk);
  }
  await joinsAgain();
  for (const frame of [Uint8Array.of(255, 1, 2), new Uint8Array(300_000)]) {
    const reconnected = new Promise<void>((resolve) => station.socket.once('connect', resolve));
    station.socket.emit('frame', frame);
    await reconnected;
    await joinsAgain();
  }

  venue.botHosts.alive[0]?.hangUp();
  await eventually(async () => {
    expect(venue.botHosts.started).toBe(2);
    expect(await venue.must(`GET missions/${id}`)).toMatchObject({
      state: 'running',
      warnings: [],
    });
  });
});
