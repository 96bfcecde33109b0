// Adds a night's heats up, breaks the ties, seeds the final and names the champion.
import { TIE_BREAKS, type LeagueStanding, type TieBreak } from '@podbay/formats';
import { counts, isUnlaunched, stageOf, type Entrant, type Night, type Result } from './night';

type Row = LeagueStanding;

/** More is better. `level` holds those whom nothing has parted yet. */
const MEASURES: Record<TieBreak, (row: Row, level: Row[], night: Night) => number> = {
  wins: ({ wins }) => wins,
  headToHead: (row, level) => sum(level.map((other) => lead(row, other))),
  score: ({ score }) => score,
  kills: ({ kills }) => kills,
  lot: (row, _, { entrants }) => entrants.find(({ pilotId }) => pilotId === row.pilotId)?.lot ?? 0,
};

/** Best first. The final takes no more pilots than `pods`. */
export function standingsOf(night: Night, pods = Infinity): Row[] {
  const rows = night.entrants.map((entrant) => rowOf(entrant, night));
  const flown = rows.filter(({ flights }) => flights.length > 0);
  const ranked = tiersOf(flown, ({ points }) => points).flatMap((level) =>
    parted(level, night, TIE_BREAKS),
  );
  const waiting = rows
    .filter((row) => !flown.includes(row))
    .sort((a, b) => a.callsign.localeCompare(b.callsign, 'en', { numeric: true }));
  const table = [...ranked, ...waiting].map((row, index) => ({
    ...row,
    rank: index < ranked.length ? index + 1 : null,
  }));
  return afterFinal(seeded(table, night, pods), night);
}

export function championOf(night: Night): string | null {
  if (stageOf(night) !== 'finished' || (night.isClosed && !night.final)) return null;
  const first = standingsOf(night).find(({ rank }) => rank === 1);
  // A winner who has left the roster since is still the winner.
  return first?.callsign ?? finishers(night, [])[0]?.name ?? null;
}

function rowOf({ pilotId, callsign, guest, isOut }: Entrant, night: Night): Row {
  const results = night.heats
    .filter(counts)
    .flatMap(({ id, results }) =>
      results.filter((result) => result.pilotId === pilotId).map((result) => ({ id, ...result })),
    )
    .slice(0, night.flightsEach);
  const flights = results.map(({ id, rank }) => ({
    missionId: id,
    place: rank,
    points: night.points[rank - 1] ?? 0,
  }));
  return {
    ...{ pilotId, callsign, guest, isOut, flights },
    ...{ rank: null, aheadOn: null, seed: null, finalPlace: null },
    points: sum(flights.map(({ points }) => points)),
    wins: flights.filter(({ place }) => place === 1).length,
    score: sum(results.map(({ score }) => score)),
    kills: sum(results.map(({ kills }) => kills)),
  };
}

/** Puts pilots who are level in order, and notes what parted each from the next. */
function parted(level: Row[], night: Night, [tieBreak, ...later]: readonly TieBreak[]): Row[] {
  if (!tieBreak || level.length === 1) return level;
  const tiers = tiersOf(level, (row) => MEASURES[tieBreak](row, level, night));
  return tiers.flatMap((tier, index) =>
    parted(tier, night, later).map((row, at) =>
      at === tier.length - 1 && index < tiers.length - 1 ? { ...row, aheadOn: tieBreak } : row,
    ),
  );
}

function tiersOf(rows: Row[], measure: (row: Row) => number): Row[][] {
  const measures = rows.map(measure);
  const best = [...new Set(measures)].sort((a, b) => b - a);
  return best.map((value) => rows.filter((_, index) => measures[index] === value));
}

/** In the heats that they shared: the times that one was ahead of the other, less those behind. */
function lead(row: Row, other: Row): number {
  return sum(
    row.flights.map(({ missionId, place }) => {
      const theirs = other.flights.find((flight) => flight.missionId === missionId);
      return theirs ? Math.sign(theirs.place - place) : 0;
    }),
  );
}

/** Once the final is launched, its pilots are the finalists whatever the heats come to say. */
function seeded(table: Row[], night: Night, pods: number): Row[] {
  const { final, finalists, isClosed } = night;
  const flying = final && !isUnlaunched(final) ? [...final.seats, ...final.results] : [];
  const seeds =
    flying.length > 0
      ? table.filter((row) => flying.some(({ pilotId }) => pilotId === row.pilotId))
      : table
          .filter(({ rank, isOut }) => rank !== null && !isOut)
          .slice(0, isClosed ? 0 : Math.min(finalists, pods));
  return table.map((row) => ({ ...row, seed: seeds.indexOf(row) + 1 || null }));
}

function afterFinal(table: Row[], night: Night): Row[] {
  const order = finishers(night, table);
  const finalists = order.flatMap((result, index) => {
    const row = table.find(({ pilotId }) => pilotId === result.pilotId);
    // The final has put them in order, so no tie-break has.
    return row ? [{ ...row, rank: index + 1, finalPlace: result.rank, aheadOn: null }] : [];
  });
  const rest = table
    .filter((row) => !order.some(({ pilotId }) => pilotId === row.pilotId))
    .map((row, index) => ({ ...row, rank: row.rank && order.length + index + 1 }));
  return [...finalists, ...rest];
}

/** The people who flew the final, best first. A tie goes to the higher seed. */
function finishers({ final }: Night, table: Row[]): Result[] {
  if (!final || !counts(final)) return [];
  const seedOf = (result: Result): number =>
    table.find(({ pilotId }) => pilotId === result.pilotId)?.seed ?? table.length + 1;
  return final.results
    .filter(({ bot }) => !bot)
    .sort((a, b) => a.rank - b.rank || seedOf(a) - seedOf(b));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
