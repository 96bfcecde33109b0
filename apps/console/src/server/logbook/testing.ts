// For tests of the logbook and of careers: results stored without the flying, and a recount that knows nothing of
// marks, slices or SQL.
import { itemAt } from '@podbay/formats';
import { ranked } from '@podbay/sim';
import { rate, rating, type Rating } from 'openskill';
import type { Database } from '../database/database';
import type { LogbookEntry, Score } from '../database/generated/client';
import { BLANK_OUTLINE } from '../missions/outline';
import { guestRow } from '../pilots/pilot-keys';

export interface Seat extends Partial<Pick<Score, 'team' | 'kills' | 'deaths' | 'shots' | 'hits'>> {
  /** Null for a bot. */
  pilotId: number | null;
  score: number;
  /** By the victim's index among the seats. */
  killsOf?: number[];
}

/** Gives their ids. */
export async function storeGuests<Callsigns extends string[]>(
  database: Database,
  ...callsigns: Callsigns
): Promise<{ [Index in keyof Callsigns]: number }> {
  const guests = await database.pilot.createManyAndReturn({ data: callsigns.map(guestRow) });
  return guests.map(({ id }) => id) as { [Index in keyof Callsigns]: number };
}

/** Stores a finished mission, marked as its end would leave it. Each is called `Seat` and their index. */
export async function storeResult(
  database: Database,
  seats: readonly Seat[],
  { endedAt = new Date(), rated = true } = {},
): Promise<number> {
  const rest = {
    kills: 0,
    deaths: 0,
    damageDealt: 0,
    damageTaken: 0,
    vehicle: 'warden',
    color: '#cc0000',
  };
  const rows = seats.map((seat, position) => ({
    ...rest,
    ...seat,
    position,
    name: `Seat${position}`,
  }));
  const scores = ranked(rows).map((row) => ({ ...row, bot: row.pilotId === null }));
  const crew = rows.flatMap(({ pilotId, name }) => (pilotId ? { pilotId, callsignKey: name } : []));
  const { id } = await database.mission.create({
    data: {
      state: 'finished',
      egg: '',
      outline: BLANK_OUTLINE,
      rated,
      launchedAt: endedAt,
      endedAt,
      scores: { createMany: { data: scores } },
      crew: { createMany: { data: crew } },
      stale: { create: { endedAt } },
    },
  });
  return id;
}

/** Every entry, oldest first, from the results alone. */
export async function recountFromNothing(database: Database): Promise<LogbookEntry[]> {
  const missions = await database.mission.findMany({
    where: { state: 'finished', rated: true, voidReason: null },
    orderBy: [{ endedAt: 'asc' }, { id: 'asc' }],
    select: { endedAt: true, scores: { orderBy: { position: 'asc' } } },
  });
  const entries: LogbookEntry[] = [];
  const latestOf = (id: number | null): LogbookEntry | undefined =>
    entries.findLast(({ pilotId }) => pilotId === id);

  for (const { endedAt, scores } of missions) {
    const sides = sidesOf(scores);
    const manned = sides.filter(({ humans }) => humans.length > 0);
    const mostHumans = Math.max(...manned.map(({ humans }) => humans.length));
    const teams = manned.map(({ humans, size }) => {
      const team = humans.map(({ pilotId }): Rating => latestOf(pilotId) ?? rating());
      const mu = sum(team, 'mu') / team.length;
      const sigma = sum(team, 'sigma') / team.length;
      while (team.length < Math.min(size, mostHumans)) team.push({ mu, sigma });
      return team;
    });
    const isContest = manned.length > 1;
    const after = isContest ? rate(teams, { rank: manned.map(({ rank }) => rank) }) : teams;
    const kept = (value: number): number => (isContest ? Math.round(value * 1e4) / 1e4 : value);

    for (const [side, { humans, rank }] of manned.entries()) {
      for (const [seat, row] of humans.entries()) {
        const { pilotId, missionId, position } = row;
        if (pilotId === null) continue;
        const skill = itemAt(itemAt(after, side), seat);
        const [mu, sigma] = [kept(skill.mu), kept(skill.sigma)];
        const isWin = rank === 1 && sides.some((other) => other.rank > 1);
        const before = latestOf(pilotId);
        entries.push({
          pilotId,
          missionId,
          position,
          endedAt: endedAt ?? new Date(NaN),
          isWin,
          mu,
          sigma,
          ownKills: row.kills,
          ownPoints: row.score,
          rating: Math.max(100, Math.round(1000 + 40 * (mu - 3 * sigma))),
          missions: (before?.missions ?? 0) + 1,
          wins: (before?.wins ?? 0) + Number(isWin),
          kills: (before?.kills ?? 0) + row.kills,
          deaths: (before?.deaths ?? 0) + row.deaths,
          shots: (before?.shots ?? 0) + row.shots,
          hits: (before?.hits ?? 0) + row.hits,
          points: (before?.points ?? 0) + row.score,
        });
      }
    }
  }
  return entries;
}

function sidesOf(scores: Score[]): { rank: number; size: number; humans: Score[] }[] {
  const sideOf = ({ team, position }: Score): string | number => team ?? position;
  return ranked(
    [...new Set(scores.map(sideOf))].map((side) => {
      const rows = scores.filter((row) => sideOf(row) === side);
      return {
        score: sum(rows, 'score'),
        kills: sum(rows, 'kills'),
        deaths: sum(rows, 'deaths'),
        size: rows.length,
        humans: rows.filter(({ bot }) => !bot),
      };
    }),
  );
}

function sum<Key extends string>(rows: Record<NoInfer<Key>, number>[], key: Key): number {
  return rows.reduce((total, row) => total + row[key], 0);
}
