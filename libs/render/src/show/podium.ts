// Who stands on the podium, and what is said over it.
import type { ScoreRow } from '@podbay/formats';
import { teamScoresOf } from '@podbay/sim';

/** Pilots who are level share a step, and the next step is left out. */
export interface Step {
  place: number;
  pilots: ScoreRow[];
}

export interface Podium {
  /** First place first. A void mission has none. */
  steps: Step[];
  /** Bots flew, and were left off it. */
  isHumansOnly: boolean;
  /** The winner's name is apart from the words after it, since it is users' text. */
  headline: { name: string | null; words: string };
}

const PLACES = [1, 2, 3];

export function podiumOf(scores: readonly ScoreRow[], isVoid = false): Podium {
  if (isVoid) {
    const headline = { name: null, words: 'This mission is void' };
    return { steps: [], isHumansOnly: false, headline };
  }
  const humans = scores.filter(({ bot }) => !bot);
  const entrants = humans.length >= 2 ? humans : scores;
  const placeOf = (pilot: ScoreRow): number =>
    1 + entrants.filter(({ rank }) => rank < pilot.rank).length;
  const steps = PLACES.map((place) => ({
    place,
    pilots: entrants.filter((pilot) => placeOf(pilot) === place),
  })).filter(({ pilots }) => pilots.length > 0);
  return {
    steps,
    isHumansOnly: entrants.length < scores.length,
    headline: headlineOf(scores, steps[0]?.pilots ?? []),
  };
}

function headlineOf(scores: readonly ScoreRow[], best: readonly ScoreRow[]): Podium['headline'] {
  const draw = { name: null, words: 'A draw' };
  if (scores.length <= 1) return { name: null, words: 'Mission complete' };

  const [team, rival] = teamScoresOf(scores);
  if (team) return rival?.rank === 1 ? draw : { name: `Team ${team.team}`, words: 'wins' };

  const [pilot, level] = best;
  if (!pilot || level) return draw;
  // The table beside the podium shows any bot that did better.
  return { name: pilot.name, words: pilot.rank === 1 ? 'wins' : 'is the top human' };
}
