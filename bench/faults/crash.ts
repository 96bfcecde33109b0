// What `kill -9` costs a mission, and what checking a year's rows adds to the start that follows.
import { readJournal, TICKS_PER_SECOND, type MissionView } from '@podbay/formats';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ConsoleProcess, SHORT_COUNTDOWN } from '../../e2e/support/console-process';
import { HeadlessPods } from '../../e2e/support/headless-pods';
import type { Figure } from './figure';

const PODS = 8;
/** Flown before each kill, so that the kills fall at different times between two writes. */
const FLIGHTS_SECONDS = [1.05, 1.25, 1.45];
const MAX_LOST_SECONDS = 1;
const MAX_RETURN_SECONDS = 10;
const YEAR_OF_MISSIONS = 36_500;

/** Copies the one finished mission and its scores. */
const ADD_A_YEAR = `
  WITH RECURSIVE n(id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM n WHERE id < ${YEAR_OF_MISSIONS})
  INSERT INTO Mission (id, state, egg, outline, broadcast, rated, createdAt, launchedAt, endedAt)
  SELECT n.id, state, egg, outline, broadcast, rated, createdAt, launchedAt, endedAt FROM n, Mission;
  INSERT INTO Score (missionId, position, name, bot, rank, score, kills, deaths, damageDealt, damageTaken, vehicle, color)
  SELECT id, position, name, bot, rank, score, kills, deaths, damageDealt, damageTaken, vehicle, color
  FROM Mission, (SELECT * FROM Score) WHERE id > 1`;

export async function measure(): Promise<Figure[]> {
  const venue = await ConsoleProcess.open(SHORT_COUNTDOWN);
  const pods = new HeadlessPods(venue);
  try {
    const id = await launch(venue, pods);
    const kills = await killRepeatedly(venue, id);
    await venue.call('POST', `missions/${id}/stop`);
    return [...kills, await startOnAYear(venue)];
  } finally {
    pods.hangUp();
    await venue.close();
  }
}

async function launch(venue: ConsoleProcess, pods: HeadlessPods): Promise<number> {
  const hosts = [];
  while (hosts.length < PODS) {
    hosts.push({ address: (await pods.pair()).address, role: 'pod', vehicle: 'warden' });
  }
  const { id } = await venue.call<MissionView>('POST', 'missions', { hosts });
  await venue.call('POST', `missions/${id}/load`);
  await until(venue, id, ({ state }) => state === 'ready');
  await venue.call('POST', `missions/${id}/launch`);
  return id;
}

async function killRepeatedly(venue: ConsoleProcess, id: number): Promise<Figure[]> {
  const flownOf = ({ clock }: MissionView): number => clock?.elapsedSeconds ?? 0;
  let [restoredSeconds, lostSeconds, returnSeconds] = [0, 0, 0];
  for (const seconds of FLIGHTS_SECONDS) {
    const before = await until(venue, id, (view) => flownOf(view) >= restoredSeconds + seconds);
    await venue.kill();
    const killedAtMs = performance.now();
    restoredSeconds = keptSeconds(venue, id);
    await venue.start();
    await until(venue, id, ({ state }) => state === 'running');
    returnSeconds = Math.max(returnSeconds, (performance.now() - killedAtMs) / 1000);
    lostSeconds = Math.max(lostSeconds, flownOf(before) - restoredSeconds);
  }
  return [
    figureOf('The console is killed: mission time lost', lostSeconds, MAX_LOST_SECONDS),
    figureOf('The console is killed: until it counts down', returnSeconds, MAX_RETURN_SECONDS),
  ];
}

/** From the journal, since on a busy machine the clock may have run on before it can be asked. */
function keptSeconds({ dataDir }: ConsoleProcess, id: number): number {
  const file = join(dataDir, 'journals', `${id}.journal`);
  return (readJournal(readFileSync(file), file).tail.at(-1)?.tick ?? 0) / TICKS_PER_SECOND;
}

async function startOnAYear(venue: ConsoleProcess): Promise<Figure> {
  await venue.stop();
  const url = join(venue.dataDir, 'podbay.db');
  const database = await new PrismaBetterSqlite3({ url }).connect();
  await database.executeScript(ADD_A_YEAR);
  await database.dispose();
  const startedAtMs = performance.now();
  await venue.start();
  const seconds = (performance.now() - startedAtMs) / 1000;
  return figureOf("A start that checks a year's rows for damage", seconds, MAX_RETURN_SECONDS);
}

async function until(
  venue: ConsoleProcess,
  id: number,
  isSo: (view: MissionView) => boolean,
): Promise<MissionView> {
  for (const signal = AbortSignal.timeout(90_000); ; await delay(20, null, { signal })) {
    const view = await venue.call<MissionView>('GET', `missions/${id}`);
    if (isSo(view)) return view;
  }
}

function figureOf(fault: string, seconds: number, maxSeconds: number): Figure {
  const met = seconds <= maxSeconds;
  return { fault, figure: `${seconds.toFixed(2)} s`, target: `${maxSeconds} s`, met };
}
