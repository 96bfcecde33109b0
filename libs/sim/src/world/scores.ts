// The ranking, and the score rows that every screen and the database are given.
import { itemAt, type Packet, type ScoreRow } from '@podbay/formats';
import type { World } from './world';

export type Placing = Packet<'final'>['rows'][number];
type Tally = Omit<Placing, 'rank'>;
type Merit = Pick<Tally, 'score' | 'kills' | 'deaths'>;

export interface TeamScore {
  team: string;
  score: number;
  rank: number;
}

/** Best first: by score, then more kills, then fewer deaths. */
function byMerit(a: Merit, b: Merit): number {
  return b.score - a.score || b.kills - a.kills || a.deaths - b.deaths;
}

/** Makes a row of each, best first. Those level on all three share a rank. */
function placed<T extends Merit, Row>(
  entrants: readonly T[],
  rowOf: (entrant: T, rank: number) => Row,
): Row[] {
  const sorted = entrants.toSorted(byMerit);
  let rank = 1;
  return sorted.map((entrant, index) => {
    if (byMerit(itemAt(sorted, rank - 1), entrant) !== 0) rank = index + 1;
    return rowOf(entrant, rank);
  });
}

export function ranked<T extends Merit>(entrants: readonly T[]): (T & { rank: number })[] {
  return placed(entrants, (entrant, rank) => ({ ...entrant, rank }));
}

export function rank(tallies: readonly Tally[]): Placing[] {
  return placed(tallies, ({ seat, score, kills, deaths, damageDealt, damageTaken }, rank) => {
    return { seat, rank, score, kills, deaths, damageDealt, damageTaken };
  });
}

/** Teams are ranked as pilots are, on their pilots' totals. Empty in a scenario without teams. */
export function teamScoresOf(scores: readonly (Merit & Pick<ScoreRow, 'team'>)[]): TeamScore[] {
  const totals = [...new Set(scores.flatMap(({ team }) => team ?? []))].map((team) => {
    const total = (key: keyof Merit): number =>
      scores.reduce((sum, row) => sum + (row.team === team ? row[key] : 0), 0);
    return { team, score: total('score'), kills: total('kills'), deaths: total('deaths') };
  });
  return ranked(totals).map(({ team, score, rank }) => ({ team, score, rank }));
}

/** The result once `final` has come, and until then the standings. Empty before the launch. */
export function rankingOf(world: World): readonly Placing[] {
  return world.latest('final')?.rows ?? rank(standingsOf(world));
}

/** 1 before the launch. */
export function rankOf(world: World, seat: number): number {
  return rankingOf(world).find((placing) => placing.seat === seat)?.rank ?? 1;
}

export function standingsOf(world: World): Packet<'standing'>[] {
  return world.mission.seats
    .map(({ index }) => world.latest('standing', index))
    .filter((standing) => standing !== undefined);
}

export function scoresOf(world: World): ScoreRow[] {
  return rankingOf(world).map(({ seat, ...placing }) => {
    const { callsign, team, bot, blueprint, color } = itemAt(world.mission.seats, seat);
    return {
      name: callsign,
      team,
      bot: bot !== null,
      ...placing,
      adjustment: 0,
      vehicle: blueprint.name,
      color,
    };
  });
}
