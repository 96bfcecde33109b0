// Adds a party's heats up into one table.
import type { PartyStanding } from '@podbay/formats';

export interface Member {
  pilotId: number;
  callsign: string;
}

/** A score that counts: its heat has finished, and is not void. */
export interface HeatScore {
  pilotId: number | null;
  round: number;
  rank: number;
  score: number;
  kills: number;
  deaths: number;
}

export function standingsOf(
  members: Member[],
  scores: HeatScore[],
  rounds: number,
): PartyStanding[] {
  const rows = members.map((member) => {
    // A round counts once, so a heat that was flown again stands in for the first.
    const counted = Array.from({ length: rounds }, (_, index) =>
      scores.findLast(({ pilotId, round }) => pilotId === member.pilotId && round === index + 1),
    );
    const flown = counted.filter((heat) => heat !== undefined);
    const sum = (key: 'score' | 'kills' | 'deaths'): number =>
      flown.reduce((total, heat) => total + heat[key], 0);
    return {
      ...member,
      total: sum('score'),
      rounds: counted.map((heat) => heat?.score ?? null),
      wins: flown.filter(({ rank }) => rank === 1).length,
      kills: sum('kills'),
      deaths: sum('deaths'),
    };
  });
  const ranked = rows.filter((row) => row.rounds.some((score) => score !== null));
  return rows
    .map((row) => ({
      ...row,
      rank: ranked.includes(row)
        ? ranked.filter(({ total }) => total > row.total).length + 1
        : null,
    }))
    .sort(
      (a, b) =>
        (a.rank ?? rows.length + 1) - (b.rank ?? rows.length + 1) ||
        a.callsign.localeCompare(b.callsign, 'en', { numeric: true }),
    );
}
