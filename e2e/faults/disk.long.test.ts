// A real console, with a mission in flight, on a database that is locked, full or corrupt.
import {
  IDEMPOTENCY_HEADER,
  readSpool,
  TICKS_PER_SECOND,
  type Backup,
  type Health,
  type List,
  type MissionView,
} from '@podbay/formats';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { ConsoleProcess, SHORT_COUNTDOWN } from '../support/console-process';
import { DeskSocket } from '../support/desk-socket';
import { corruptDatabase, fillDisk, HAS_PRLIMIT, lockDatabase } from '../support/failing-storage';
import { HeadlessPods } from '../support/headless-pods';
import { PATIENCE } from '../support/pages';
import { Proxy } from '../support/proxy';

let venue: ConsoleProcess;
let cable: Proxy;
let pods: HeadlessPods;
let desk: DeskSocket;

beforeAll(async () => {
  venue = await ConsoleProcess.open(SHORT_COUNTDOWN);
  [cable, pods, desk] = [
    await Proxy.open(venue.url),
    new HeadlessPods(venue),
    new DeskSocket(venue),
  ];
  await pods.pair({}, undefined, cable.url);
  await pods.pair();
  await pods.pair({ defaultRole: 'camera' }, undefined, cable.url);
});

afterAll(async () => {
  desk.close();
  pods.hangUp();
  cable.close();
  await venue.close();
});

const eventually = <T>(check: () => T | Promise<T>): Promise<T> => vi.waitFor(check, PATIENCE);
const view = (id: number): Promise<MissionView> => venue.call('GET', `missions/${id}`);
const alarmed = (key: string, words: string): Promise<void> =>
  eventually(() => expect(desk.alarm(key)).toContain(words));

/** With a key, as the desk sends it, since a key's receipt is one more thing to store. */
async function command(id: number, step: string): Promise<MissionView> {
  const headers = { authorization: `Bearer ${venue.token}`, [IDEMPOTENCY_HEADER]: randomUUID() };
  const url = `${venue.url}/api/missions/${id}/${step}`;
  const response = await fetch(url, { method: 'POST', headers });
  if (!response.ok) throw new Error(`${step}: ${response.status} ${await response.text()}`);
  return (await response.json()) as MissionView;
}

async function launch(moreHosts: object[] = []): Promise<number> {
  const hosts = ['Wraith', 'Rook'].map((name, index) => {
    return { address: pods.at(index + 1).address, name, role: 'pod', vehicle: 'warden' };
  });
  const { id } = await venue.call<MissionView>('POST', 'missions', {
    hosts: [...hosts, ...moreHosts],
  });
  await command(id, 'load');
  await venue.launchWhenReady(id);
  await fliesOn(id);
  return id;
}

async function fliesOn(id: number): Promise<void> {
  const elapsed = async (): Promise<number> => (await view(id)).clock?.elapsedSeconds ?? 0;
  const untilSeconds = (await elapsed()) + 0.6;
  await eventually(async () => expect(await elapsed()).toBeGreaterThan(untilSeconds));
}

/** A pod rejoins, and the operator pauses, resumes and stops. Gives the mission as it ended. */
async function flyToTheEnd(id: number): Promise<MissionView> {
  const { station } = pods.at(1);
  cable.cut();
  await eventually(() => expect(station.status.online).toBe(false));
  // By the room's clock, with more to spare than anything sent before the cut can be stamped ahead.
  const cutTick = (((await view(id)).clock?.elapsedSeconds ?? Infinity) + 1) * TICKS_PER_SECOND;
  cable.resume();
  await eventually(() => {
    const heard = pods.at(2).station.loaded?.host.world.latest('motion', 0);
    expect(heard?.tick).toBeGreaterThan(cutTick);
  });

  expect(await command(id, 'pause')).toMatchObject({ state: 'paused', heldByOperator: true });
  await eventually(() => {
    expect(station.status.orders?.assignment?.heldByOperator).toBe(true);
    expect(desk.desk?.missions).toMatchObject([{ id, state: 'paused' }]);
  });
  expect((await command(id, 'resume')).state).toBe('running');
  await fliesOn(id);

  await command(id, 'stop');
  await alarmed(`results-${id}`, 'will be stored');
  await expect(command(id, 'abort')).rejects.toThrow(/409.*waiting to be stored/);
  return view(id);
}

async function isStored({ id, scores, clock }: MissionView): Promise<void> {
  await eventually(async () => expect((await view(id)).state).toBe('finished'));
  const stored = await view(id);
  expect(stored.scores.map(({ name }) => name).sort()).toEqual(['Rook', 'Wraith']);
  expect(stored).toMatchObject({ scores, durationSeconds: clock?.elapsedSeconds });

  const headers = { authorization: `Bearer ${venue.token}` };
  const response = await fetch(`${venue.url}/api/spools/${id}`, { headers });
  const spool = readSpool(new Uint8Array(await response.arrayBuffer()), 'stored.spl');
  expect(spool.flaw).toBeUndefined();
  expect(spool.blocks.at(-1)?.read().at(-1)?.packets).toContainEqual(
    expect.objectContaining({ kind: 'final' }),
  );
  await eventually(() => {
    const left = desk.alarms?.filter(({ key }) => /^(database$|journal|results|help)/.test(key));
    expect(left).toEqual([]);
    expect(readdirSync(join(venue.dataDir, 'journals'))).toEqual([]);
  });
}

test('locked: the mission is flown to its end, and its results outlast a restart', async () => {
  const id = await launch([{ address: pods.at(3).address, role: 'camera' }]);
  const unlock = await lockDatabase(venue);
  onTestFinished(unlock);
  await alarmed('database', 'locked');
  const booking = venue.call('POST', 'pilots', { callsign: 'Moth' });
  await expect(booking).rejects.toThrow(/503.*locked the database/);
  const ended = await flyToTheEnd(id);

  await venue.kill();
  await venue.start();
  await alarmed(`results-${id}`, 'will be stored');
  await unlock();
  await isStored(ended);
});

test('full: the mission is flown to its end, and stored whole once there is room', async ({
  skip,
}) => {
  skip(!HAS_PRLIMIT, 'there is no prlimit here to make writes fail');
  const id = await launch();
  const makeRoom = fillDisk(venue);
  onTestFinished(makeRoom);
  await alarmed(`journal-${id}`, 'Could not write');
  const booking = venue.call('POST', 'pilots', { callsign: 'Moth' });
  await expect(booking).rejects.toThrow(/507.*disk is full/);
  await alarmed('database', 'disk is full');
  expect((await venue.call<Health>('GET', 'health')).status).toBe('alarm');
  pods.at(2).station.callForHelp();
  await alarmed(`help-${pods.at(2).id}`, 'is calling for help');
  const ended = await flyToTheEnd(id);

  await makeRoom();
  await isStored(ended);
});

test('corrupt: the mission is flown to its end, and stored in the backup that is restored', async () => {
  await venue.call('POST', 'pilots', { callsign: 'Wraith' });
  const { name } = await venue.call<Backup>('POST', 'backups');
  const id = await launch();
  await corruptDatabase(venue);
  await alarmed('database', name);
  for (const path of ['log', 'pilots', 'missions']) {
    await expect(venue.call('GET', path)).rejects.toThrow(/503.*corrupt/);
  }

  desk.close();
  desk = new DeskSocket(venue);
  const ended = await flyToTheEnd(id);
  // The live cam has dialled again too, and the spool of its last mission cannot be read.
  await eventually(() => expect(pods.at(3).station.status.orders?.assignment).toBeNull());

  await venue.call('POST', `backups/${name}/restore`);
  await eventually(async () => {
    desk.close();
    await venue.call('GET', 'log');
  });
  desk = new DeskSocket(venue);
  await isStored(ended);
  await alarmed(`orphan-${id}`, 'brought back from its journal');
  const roster = await venue.call<List<{ missions: number }>>('GET', 'pilots?search=Wraith');
  expect(roster.items).toMatchObject([{ missions: 1 }]);
});
