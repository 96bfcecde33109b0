// The ranking, and the score rows that every screen and the database are given.
import { itemAt, type Packet, type ScoreRow } from '@podbay/formats';
import type { World } from './world';

export type Placing = Packet<'final'>['rows'][number];
type Tally = Omit<Placing, 'rank'>;

/** Best first: by score, then more kills, then fewer deaths. Pilots level on all three share a rank. */
export function rank(tallies: readonly Tally[]): Placing[] {
  const compare = (a: Tally, b: Tally): number =>
    b.score - a.score || b.kills - a.kills || a.deaths - b.deaths;
  const sorted = tallies.toSorted(compare);
  return sorted.map((tally) => {
    const { seat, score, kills, deaths, damageDealt, damageTaken } = tally;
    const rank = sorted.findIndex((other) => compare(other, tally) === 0) + 1;
    return { seat, rank, score, kills, deaths, damageDealt, damageTaken };
  });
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
    return { name: callsign, team, bot: bot !== null, ...placing, vehicle: blueprint.name, color };
  });
}
