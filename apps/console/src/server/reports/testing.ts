// Writes a past into a data folder, for the report to add up.
import type { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import type { Outline, OutlineHost } from '../missions/outline';

export interface PastMission extends Partial<Prisma.MissionUncheckedCreateInput> {
  launchedAt: string;
  minutes: number;
  /** The id of the pilot in each pod, by the pod's number. */
  pods: Record<number, number>;
}

const addressOf = (pod: number | string): string => `192.0.2.${pod}`;

export async function addPods(database: Database, bayId: number, pods: number[]): Promise<void> {
  const data = pods.map((pod) => ({
    name: `Pod ${pod}`,
    address: addressOf(pod),
    secretHash: `pod ${pod}`,
    defaultRole: 'pod' as const,
    bayId,
  }));
  await database.station.createMany({ data });
}

/** Guests, with ids from 1. */
export async function addPilots(database: Database, count: number): Promise<void> {
  const guest = { callsign: 'Max', guest: true, sortKey: 'max', searchKey: ' max ' };
  await database.pilot.createMany({ data: Array.from({ length: count }, () => guest) });
}

/** It was booked long before, in the first bay, and had one bot beside its pilots. */
export async function addMission(database: Database, past: PastMission): Promise<void> {
  const { minutes, pods, ...columns } = past;
  const seats = [...Object.entries(pods), ['255', null] as const];
  const looks = { vehicle: 'warden', color: '#ffb238' };
  const hosts = seats.map(([pod, pilotId], seat): OutlineHost => ({
    ...looks,
    address: addressOf(pod),
    role: 'pod',
    seat,
    callsign: `Pilot ${seat}`,
    bot: pilotId === null ? 'novice' : null,
    experience: 'novice',
  }));
  const tally = { rank: 1, score: 0, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
  const scores = seats.map(([, pilotId], position) => ({
    ...looks,
    ...tally,
    position,
    pilotId,
    name: `Pilot ${position}`,
    bot: pilotId === null,
  }));
  const length = minutes * 60;
  const outline: Outline = {
    map: 'grass',
    scenario: 'freeforall',
    time: 'day',
    weather: 'clear',
    length,
    hosts,
    warnings: [],
  };
  await database.mission.create({
    data: {
      state: 'finished',
      bayId: 1,
      egg: '',
      outline,
      rated: true,
      createdAt: new Date(0),
      endedAt: new Date(Date.parse(past.launchedAt) + length * 1000),
      durationSeconds: length,
      scores: { createMany: { data: scores } },
      ...columns,
    },
  });
}
