// What a pilot's flights add up to: their bests, and when each rank and achievement came.
import {
  FIRST_RATING,
  itemAt,
  MEASURES,
  MIN_AIMED_SHOTS,
  type CareerRules,
  type Measure,
  type Occasion,
  type PilotCareer,
  type RatingChange,
} from '@podbay/formats';
import { rungOf, type Totals } from './ladder';

/** One mission that counts, as one pilot flew it. */
export interface Flight {
  missionId: number;
  endedAt: string;
  /** These two are as it left them. */
  totals: Totals;
  rating: number;
  isWin: boolean;
  score: number;
  kills: number;
  deaths: number;
  damageDealt: number;
  shots: number;
  hits: number;
  vehicle: string;
  map: string | null;
  scenario: string | null;
}

export type CareerRecord = Pick<
  PilotCareer,
  'firstFlownAt' | 'favouriteMech' | 'bests' | 'ratings' | 'ladder' | 'achievements'
>;

/** More would not show on a chart. */
export const MAX_CHARTED = 200;

/** Read from only some of a pilot's flights, these may be too low. */
const RUNNING_COUNTS: Measure[] = ['cleanWins', 'streak', 'mechs', 'maps', 'scenarios'];

/** A reading that was higher than any before it. */
interface High {
  value: number;
  flight: Flight;
}

/** The flights are in the order that they were flown. */
export function recordOf(rules: CareerRules, flights: readonly Flight[]): CareerRecord {
  const highs = highsOf(flights);
  const [first] = flights;
  return {
    firstFlownAt: first ? occasionOf(first).at : null,
    favouriteMech: favouriteOf(flights),
    bests: Object.fromEntries(
      MEASURES.flatMap((measure) => {
        const best = highs.get(measure)?.at(-1);
        return best ? [[measure, { value: best.value, ...occasionOf(best.flight) }]] : [];
      }),
    ),
    ratings: sampleOf(flights).map((flight) => {
      return { missions: flight.totals.missions, at: occasionOf(flight).at, rating: flight.rating };
    }),
    ladder: ladderOf(rules, flights),
    achievements: rules.achievements.map((achievement) => {
      const { measure, goal } = achievement;
      const own = highs.get(measure) ?? [];
      const earning = own.find(({ value }) => value >= goal);
      const reached = Math.min(goal, own.at(-1)?.value ?? 0);
      return { ...achievement, reached, earned: earning ? occasionOf(earning.flight) : null };
    }),
  };
}

/**
 * Whether the last of a pilot's recent flights could have earned anything. If not, there is no need
 * to read the flights before them.
 */
export function mayHaveEarned({ achievements }: CareerRules, recent: readonly Flight[]): boolean {
  const highs = highsOf(recent);
  return achievements.some(({ measure, goal }) => {
    const [high, before] = highs.get(measure)?.toReversed() ?? [];
    if (!high || high.flight !== recent.at(-1) || (before?.value ?? 0) >= goal) return false;
    return high.value >= goal || RUNNING_COUNTS.includes(measure);
  });
}

export function ratingChangeOf(
  after: { rating: number },
  before?: { rating: number },
): RatingChange {
  return { value: after.rating, change: after.rating - (before?.rating ?? FIRST_RATING) };
}

function highsOf(flights: readonly Flight[]): Map<Measure, High[]> {
  const highs = new Map(MEASURES.map((measure): [Measure, High[]] => [measure, []]));
  const read = meter();
  for (const flight of flights) {
    const readings = read(flight);
    highs.forEach((own, measure) => {
      const value = readings[measure];
      if (value > (own.at(-1)?.value ?? 0)) own.push({ value, flight });
    });
  }
  return highs;
}

/** Gives what takes each flight in turn, and reads every measure after it. */
function meter(): (flight: Flight) => Record<Measure, number> {
  const [mechs, maps, scenarios] = [new Set(), new Set(), new Set()];
  let [streak, cleanWins] = [0, 0];
  return (flight) => {
    const { totals, isWin, deaths, shots, hits } = flight;
    streak = isWin ? streak + 1 : 0;
    if (isWin && deaths === 0) cleanWins++;
    if (flight.map !== null) maps.add(flight.map);
    if (flight.scenario !== null) scenarios.add(flight.scenario);
    return {
      missions: totals.missions,
      wins: totals.wins,
      kills: totals.kills,
      cleanWins,
      streak,
      mechs: mechs.add(flight.vehicle).size,
      maps: maps.size,
      scenarios: scenarios.size,
      bestScore: flight.score,
      bestKills: flight.kills,
      bestDamage: Math.round(flight.damageDealt),
      bestAccuracy: shots >= MIN_AIMED_SHOTS ? Math.round((100 * hits) / shots) : 0,
      bestRating: flight.rating,
    };
  };
}

function ladderOf(rules: CareerRules, flights: readonly Flight[]): CareerRecord['ladder'] {
  const renowns = flights.map(({ totals }) => rungOf(rules, totals).renown);
  return rules.ranks.map((rank, step) => {
    const flight = flights[renowns.findIndex((renown) => renown >= rank.renown)];
    return { ...rank, reached: flight && step > 0 ? occasionOf(flight) : null };
  });
}

/** Of two that are level, the one that was flown last. */
function favouriteOf(flights: readonly Flight[]): CareerRecord['favouriteMech'] {
  const counts = new Map<string, number>();
  let favourite: CareerRecord['favouriteMech'] = null;
  for (const { vehicle } of flights) {
    const missions = (counts.get(vehicle) ?? 0) + 1;
    counts.set(vehicle, missions);
    if (!favourite || missions >= favourite.missions) favourite = { vehicle, missions };
  }
  return favourite;
}

/** At even steps, from the first to the last. */
function sampleOf(flights: readonly Flight[]): readonly Flight[] {
  if (flights.length <= MAX_CHARTED) return flights;
  const step = (flights.length - 1) / (MAX_CHARTED - 1);
  return Array.from({ length: MAX_CHARTED }, (_, at) => itemAt(flights, Math.round(at * step)));
}

function occasionOf({ missionId, endedAt }: Flight): Occasion {
  return { missionId, at: new Date(endedAt).toISOString() };
}
