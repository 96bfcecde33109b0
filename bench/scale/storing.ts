// Flies short missions in eight pods, and times how soon each result is stored and counted.
import { itemAt, type MissionView, type Recount } from '@podbay/formats';
import { botFor } from '@podbay/sim';
import { dialConsole } from '@podbay/station';
import type { ConsoleProcess } from '../../e2e/support/console-process';
import { until } from '../../e2e/support/frail-bay';
import { medianOf } from './timing';
import { podsIn, SEATS } from './premises';

/** After one more, which warms the console up. */
const MISSIONS = 7;
/** Long enough to count as flown. */
const FLOWN_SECONDS = 0.7;

/** Medians. */
export interface Storing {
  /** From the operator's request, so with the last ticks and the making of the spool. */
  fromStopMs: number;
  /** From the mission's `endedAt`, which is read just before its result is written. */
  fromWriteMs: number;
}

type Flight = Storing & { id: number };

/** Seats with no pilot given go to new guests. */
export async function timeStoring(venue: ConsoleProcess, pilotIds: number[]): Promise<Storing> {
  const timed = (await flyMany(venue, pilotIds, MISSIONS + 1)).slice(1);
  return {
    fromStopMs: medianOf(timed.map(({ fromStopMs }) => fromStopMs)),
    fromWriteMs: medianOf(timed.map(({ fromWriteMs }) => fromWriteMs)),
  };
}

/** Gives the mission's id. */
export async function flyOnce(venue: ConsoleProcess, pilotIds: number[]): Promise<number> {
  return itemAt(await flyMany(venue, pilotIds, 1), 0).id;
}

async function flyMany(
  venue: ConsoleProcess,
  pilotIds: number[],
  count: number,
): Promise<Flight[]> {
  const pods = podsIn(1).map(({ secret }) =>
    dialConsole(venue.url, { secret }, { pilotFor: botFor }),
  );
  const flights: Flight[] = [];
  try {
    await until(() => pods.every(({ station }) => station.status.orders));
    while (flights.length < count) flights.push(await fly(venue, pilotIds));
    return flights;
  } finally {
    for (const pod of pods) pod.hangUp();
  }
}

async function fly(venue: ConsoleProcess, pilotIds: number[]): Promise<Flight> {
  const { id, length } = await venue.call<MissionView>('POST', 'groups', {
    bayIds: [1],
    pilots: Array.from({ length: SEATS }, (_, seat) => ({ pilotId: pilotIds[seat] })),
    settings: { map: 'arena1', scenario: 'freeforall', rated: true, fillTo: 0 },
  });
  const view = (): Promise<MissionView> => venue.call('GET', `missions/${id}`);
  await until(async () => (await view()).state === 'ready');
  await venue.launchWhenReady(id);
  await until(
    async () => ((await view()).clock?.remainingSeconds ?? length) < length - FLOWN_SECONDS,
  );

  const stoppedMs = Date.now();
  await venue.call('POST', `missions/${id}/stop`);
  let mission = await view();
  while (!mission.endedAt) mission = await view();
  while ((await venue.call<Recount>('GET', 'ratings/recount')).missionsLeft > 0);
  const doneMs = Date.now();
  if (!mission.rated) throw new Error(`Mission ${id} did not count.`);
  return {
    fromStopMs: doneMs - stoppedMs,
    fromWriteMs: doneMs - Date.parse(mission.endedAt),
    id,
  };
}
