// What one mission adds to its pilots' logbooks.
import { itemAt, type ScoreRow } from '@podbay/formats';
import { teamScoresOf } from '@podbay/sim';
import type { Rating } from 'openskill';
import type { Career, LogbookEntry, Score } from '../database/generated/client';
import { NEWCOMER, rateSides, shownRating } from './ratings';

export type Totals = Omit<Career, 'pilotId'>;
export type Entry = Omit<LogbookEntry, 'missionId' | 'endedAt'>;

/** A row of the results, with its pilot's totals from before the mission, if they had any. */
export type Finisher = Pick<ScoreRow, 'team' | 'bot' | 'rank' | 'score' | 'kills' | 'deaths'> &
  Pick<Score, 'position' | 'pilotId' | 'shots' | 'hits'> & { before: Totals | null };

interface Placing {
  rank: number;
  members: Finisher[];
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
export function entriesOf(finishers: readonly Finisher[]): Entry[] {
  const placings = placingsOf(finishers);
  const isAnyBeaten = placings.some(({ rank }) => rank > 1);
  const sides = placings.flatMap(({ rank, members }) => {
    const crew = members.filter(({ bot }) => !bot);
    const humans = crew.map(({ before }) => before ?? NEWCOMER);
    return crew.length > 0 ? { rank, crew, humans, botCount: members.length - crew.length } : [];
  });
  const skills = rateSides(sides);
  return sides.flatMap(({ rank, crew }, side) =>
    crew.flatMap((finisher, index) =>
      entryOf(finisher, itemAt(itemAt(skills, side), index), rank === 1 && isAnyBeaten),
    ),
  );
}

/** As the results have them, bots' points included. */
function placingsOf(finishers: readonly Finisher[]): Placing[] {
  const teams = teamScoresOf(finishers);
  if (teams.length === 0) return finishers.map((each) => ({ rank: each.rank, members: [each] }));
  return teams.map(({ team, rank }) => ({
    rank,
    members: finishers.filter((finisher) => finisher.team === team),
  }));
}

function entryOf(finisher: Finisher, { mu, sigma }: Rating, isWin: boolean): Entry | [] {
  const { pilotId, position } = finisher;
  if (pilotId === null) return [];
  const before = finisher.before ?? NO_TOTALS;
  return {
    pilotId,
    position,
    isWin,
    ownKills: finisher.kills,
    ownPoints: finisher.score,
    mu,
    sigma,
    rating: shownRating({ mu, sigma }),
    missions: before.missions + 1,
    wins: before.wins + Number(isWin),
    kills: before.kills + finisher.kills,
    deaths: before.deaths + finisher.deaths,
    shots: before.shots + finisher.shots,
    hits: before.hits + finisher.hits,
    points: before.points + finisher.score,
  };
}
