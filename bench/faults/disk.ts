// How soon the desk is told that storage has failed, and whether a lock holds the rooms up.
import type { MissionView } from '@podbay/formats';
import { setTimeout as delay } from 'node:timers/promises';
import { ConsoleProcess, SHORT_COUNTDOWN } from '../../e2e/support/console-process';
import { DeskSocket } from '../../e2e/support/desk-socket';
import {
  corruptDatabase,
  fillDisk,
  HAS_PRLIMIT,
  lockDatabase,
} from '../../e2e/support/failing-storage';
import { until } from '../../e2e/support/frail-bay';
import type { Figure } from './figure';

const WRITE_ALARM_SECONDS = 1;
/** These are found by a look every 2 s, and a lock is given 1 s to pass. */
const PROBE_ALARM_SECONDS = 4;
const STALL_MS = 100;

export async function measure(): Promise<Figure[]> {
  const venue = await ConsoleProcess.open(SHORT_COUNTDOWN);
  const desk = new DeskSocket(venue);
  const alarmed = async (fault: string, key: string, limitSeconds: number): Promise<Figure> => {
    const startMs = performance.now();
    await until(() => desk.alarm(key));
    const seconds = (performance.now() - startMs) / 1000;
    const figure = `alarm on the desk in ${seconds.toFixed(1)} s`;
    return { fault, figure, target: `${limitSeconds} s`, met: seconds <= limitSeconds };
  };
  try {
    const id = await launch(venue);
    const figures = [await stallUnderLock(venue)];
    await until(() => !desk.alarm('database'));

    const unlock = await lockDatabase(venue);
    figures.push(await alarmed('The database is locked', 'database', PROBE_ALARM_SECONDS));
    await unlock();
    if (HAS_PRLIMIT) {
      const makeRoom = fillDisk(venue);
      figures.push(await alarmed('The disk is full', `journal-${id}`, WRITE_ALARM_SECONDS));
      await makeRoom();
    }
    await until(() => !desk.alarm('database'));
    await corruptDatabase(venue);
    return [...figures, await alarmed('The database is corrupt', 'database', PROBE_ALARM_SECONDS)];
  } finally {
    desk.close();
    await venue.close();
  }
}

async function launch(venue: ConsoleProcess): Promise<number> {
  const hosts = [{ address: 'bot-1', role: 'pod', vehicle: 'warden', bot: 'veteran' }];
  const { id } = await venue.call<MissionView>('POST', 'missions', { hosts });
  await venue.call('POST', `missions/${id}/load`);
  const view = (): Promise<MissionView> => venue.call('GET', `missions/${id}`);
  await until(async () => (await view()).state === 'ready');
  await venue.call('POST', `missions/${id}/launch`);
  await until(async () => (await view()).clock?.elapsedSeconds);
  return id;
}

/** The rooms share one thread with the routes, so the slowest answer bounds their longest stall. */
async function stallUnderLock(venue: ConsoleProcess): Promise<Figure> {
  // A route's first call compiles its queries, which is no part of what is measured.
  await venue.call('POST', 'pilots', { callsign: 'Rook' });
  await venue.call('GET', 'health');
  const unlock = await lockDatabase(venue);
  const refusal = venue.call('POST', 'pilots', { callsign: 'Moth' }).catch(() => true);
  let worstMs = 0;
  do {
    const startMs = performance.now();
    await venue.call('GET', 'health');
    worstMs = Math.max(worstMs, performance.now() - startMs);
  } while (!(await Promise.race([refusal, delay(10, false)])));
  await unlock();
  return {
    fault: 'A write meets a locked database',
    figure: `the console's slowest answer takes ${Math.round(worstMs)} ms`,
    target: `${STALL_MS} ms`,
    met: worstMs <= STALL_MS,
  };
}
