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

/** Best first: by score, then more kills, then fewer deaths. Those level on all three share a rank. */
export function ranked<T extends Merit>(entrants: readonly T[]): (T & { rank: number })[] {
  const compare = (a: T, b: T): number =>
    b.score - a.score || b.kills - a.kills || a.deaths - b.deaths;
  const sorted = entrants.toSorted(compare);
  let rank = 1;
  return sorted.map((entrant, index) => {
    if (compare(itemAt(sorted, rank - 1), entrant) !== 0) rank = index + 1;
    return { ...entrant, rank };
  });
}

export function rank(tallies: readonly Tally[]): Placing[] {
  return ranked(tallies).map(({ seat, rank, score, kills, deaths, damageDealt, damageTaken }) => {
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
  const { seats } = world.mission;
  return (
    world.latest('final')?.rows ??
    rank(seats.flatMap(({ index }) => world.latest('standing', index) ?? []))
  );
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
