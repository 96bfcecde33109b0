// What one mission adds to its pilots' logbooks.
import { itemAt, type ScoreRow } from '@podbay/formats';
import { teamScoresOf } from '@podbay/sim';
import type { Rating } from 'openskill';
import type { Career, LogbookEntry, Score } from '../database/generated/client';
import { NEWCOMER, rateSides, shownRating } from './ratings';

export type Totals = Omit<Career, 'pilotId'>;
export type Entry = Omit<LogbookEntry, 'missionId' | 'endedAt'>;

/** A row of the results, with its pilot's totals from before the mission, if they had any. */
export type Flight = Pick<ScoreRow, 'team' | 'bot' | 'rank' | 'score' | 'kills' | 'deaths'> &
  Pick<Score, 'position' | 'pilotId' | 'shots' | 'hits'> & { before: Totals | null };

interface Placing {
  rank: number;
  members: Flight[];
}

export const NO_TOTALS: Totals = {
  ...NEWCOMER,
  rating: shownRating(NEWCOMER),
  missions: 0,
  wins: 0,
  kills: 0,
  deaths: 0,
  shots: 0,
  hits: 0,
  points: 0,
};

/** A human whose pilot has been deleted gets no entry, and is a newcomer to the others. */
export function entriesOf(flights: readonly Flight[]): Entry[] {
  const placings = placingsOf(flights);
  const isAnyBeaten = placings.some(({ rank }) => rank > 1);
  const sides = placings.flatMap(({ rank, members }) => {
    const crew = members.filter(({ bot }) => !bot);
    const humans = crew.map(({ before }) => before ?? NEWCOMER);
    return crew.length > 0 ? { rank, crew, humans, botCount: members.length - crew.length } : [];
  });
  const skills = rateSides(sides);
  return sides.flatMap(({ rank, crew }, side) =>
    crew.flatMap((flight, index) =>
      entryOf(flight, itemAt(itemAt(skills, side), index), rank === 1 && isAnyBeaten),
    ),
  );
}

/** As the results have them, bots' points included. */
function placingsOf(flights: readonly Flight[]): Placing[] {
  const teams = teamScoresOf(flights);
  if (teams.length === 0) return flights.map((each) => ({ rank: each.rank, members: [each] }));
  return teams.map(({ team, rank }) => ({
    rank,
    members: flights.filter((flight) => flight.team === team),
  }));
}

function entryOf(flight: Flight, { mu, sigma }: Rating, isWin: boolean): Entry | [] {
  const { pilotId, position } = flight;
  if (pilotId === null) return [];
  const before = flight.before ?? NO_TOTALS;
  return {
    pilotId,
    position,
    isWin,
    ownKills: flight.kills,
    ownPoints: flight.score,
    mu,
    sigma,
    rating: shownRating({ mu, sigma }),
    missions: before.missions + 1,
    wins: before.wins + Number(isWin),
    kills: before.kills + flight.kills,
    deaths: before.deaths + flight.deaths,
    shots: before.shots + flight.shots,
    hits: before.hits + flight.hits,
    points: before.points + flight.score,
  };
}
