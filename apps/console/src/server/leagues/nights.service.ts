// Reads league nights from their parties' rows.
import { Injectable, NotFoundException } from '@nestjs/common';
import { callsignKey, dayAt, spanOfDay, type MissionSettings } from '@podbay/formats';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { outlineOf } from '../missions/outline';
import { LOADED_STATES, OPEN_STATES } from '../missions/states';
import { MIN_FLOWN_SECONDS } from '../spools/spools.service';
import { VenueService } from '../venue/venue.service';
import { FINAL_ROUND, type Heat, type Night, type Seat } from './night';

const HEAT = {
  id: true,
  round: true,
  state: true,
  voidReason: true,
  bayId: true,
  queueOrder: true,
  endedAt: true,
  durationSeconds: true,
  scores: {
    select: { pilotId: true, name: true, bot: true, rank: true, score: true, kills: true },
  },
} as const;
type HeatRow = Prisma.MissionGetPayload<{ select: typeof HEAT }>;

@Injectable()
export class Nights {
  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
  ) {}

  /** A mission that finished after `until` is taken to be flying still. */
  async read(id: number, until?: Date): Promise<Night> {
    const party = await this.database.party.findUnique({
      where: { id },
      include: {
        league: true,
        members: { include: { pilot: { select: { callsign: true, guest: true } } } },
      },
    });
    if (!party?.league) throw new NotFoundException(`There is no league night ${id}.`);
    const { name, createdAt, flightsEach, league, members } = party;
    const missions = await this.missionsOf(id, until);
    const finals = missions.filter(({ round }) => round === FINAL_ROUND);
    const { finalists, autoFinal, isClosed } = league;
    return {
      ...{ id, name, createdAt, flightsEach, finalists, autoFinal, isClosed },
      setting: party.plan as MissionSettings,
      points: league.points as number[],
      bayIds: league.bayIds as number[],
      entrants: members.map(({ pilot, ...member }) => ({ ...member, ...pilot })),
      heats: missions.filter(({ round }) => round !== FINAL_ROUND),
      final: finals.findLast(({ state, isVoid }) => state !== 'aborted' && !isVoid),
      hadFinal: finals.length > 0,
    };
  }

  /** The ids of the nights with a mission that is open, or that finished today. Latest first. */
  async current(): Promise<number[]> {
    const { timeZone } = await this.venue.settings();
    const { from, until } = spanOfDay(dayAt(new Date(), timeZone), timeZone);
    const { mission, league } = this.database;
    // Asked apart, so that each starts from the index of states.
    const select = { partyId: true } as const;
    // What ended on a later day, before the clock was put back, is not today's.
    const endedAt = { gte: from, lt: until };
    const missions = [
      ...(await mission.findMany({ select, where: { state: { in: OPEN_STATES } } })),
      ...(await mission.findMany({ select, where: { state: 'finished', endedAt } })),
    ];
    const ids = [...new Set(missions.flatMap(({ partyId }) => partyId ?? []))];
    if (ids.length === 0) return [];
    const where = { partyId: { in: ids } };
    const nights = await league.findMany({ select, where, orderBy: { partyId: 'desc' } });
    return nights.map(({ partyId }) => partyId);
  }

  private async missionsOf(partyId: number, until?: Date): Promise<Heat[]> {
    const rows = await this.database.mission.findMany({ select: HEAT, where: { partyId } });
    const seats = await this.seatsIn(rows.filter(({ state }) => OPEN_STATES.includes(state)));
    return rows.sort(inFlyingOrder).map(({ id, round, state, bayId, queueOrder, ...row }) => {
      const isUntold = state === 'finished' && until && row.endedAt && row.endedAt > until;
      return {
        ...{ id, bayId, queueOrder },
        round: round ?? 1,
        state: isUntold ? 'running' : state,
        isVoid: row.voidReason !== null || (row.durationSeconds ?? Infinity) < MIN_FLOWN_SECONDS,
        seats: seats.get(id) ?? [],
        results: isUntold ? [] : row.scores,
      };
    });
  }

  private async seatsIn(heats: HeatRow[]): Promise<Map<number, Seat[]>> {
    if (heats.length === 0) return new Map();
    const rows = await this.database.mission.findMany({
      select: { id: true, outline: true, crew: true },
      where: { id: { in: heats.map(({ id }) => id) } },
    });
    return new Map(
      rows.map((row) => [
        row.id,
        outlineOf(row).hosts.flatMap(({ callsign, bot, address, vehicle, experience }) => {
          if (bot || callsign === null) return [];
          const key = callsignKey(callsign);
          const pilotId = row.crew.find((member) => member.callsignKey === key)?.pilotId;
          return pilotId ? [{ pilotId, callsign, address, vehicle, experience }] : [];
        }),
      ]),
    );
  }
}

/** What is over, then what is loaded, then the queue. No clock is asked, since one may jump. */
function inFlyingOrder(a: HeatRow, b: HeatRow): number {
  const keyOf = ({ state, queueOrder, round }: HeatRow): [number, number] =>
    state === 'scheduled'
      ? [2, queueOrder]
      : [Number(LOADED_STATES.includes(state)), round ?? FINAL_ROUND];
  const [first, second] = [keyOf(a), keyOf(b)];
  return first[0] - second[0] || first[1] - second[1] || a.id - b.id;
}
