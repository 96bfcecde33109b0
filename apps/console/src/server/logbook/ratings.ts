// How one mission moves its pilots' ratings, by OpenSkill's Plackett-Luce model.
import { FIRST_RATING, itemAt, LOWEST_RATING } from '@podbay/formats';
import { ordinal, rate, rating, type Rating } from 'openskill';

export const NEWCOMER: Rating = rating();

/** For each unit of OpenSkill's own scale, on which a newcomer has 0. */
const POINTS_PER_UNIT = 40;
/** Far finer than a point. A change to an old mission stops spreading once it is finer still. */
const STEPS_PER_UNIT = 10_000;

/** A team, or one pilot in a mission without teams. */
export interface Side {
  rank: number;
  humans: Rating[];
  botCount: number;
}

/** It is a cautious estimate, so it rises as a pilot becomes known. */
export function shownRating(skill: Rating): number {
  const points = ordinal(skill, { alpha: POINTS_PER_UNIT, target: FIRST_RATING });
  return Math.max(LOWEST_RATING, Math.round(points));
}

/** Gives each side's humans their new ratings. Every side must have one. */
export function rateSides(sides: readonly Side[]): Rating[][] {
  if (sides.length < 2) return sides.map(({ humans }) => humans);
  const mostHumans = Math.max(...sides.map(({ humans }) => humans.length));
  const teams = sides.map((side) => evenedUp(side, mostHumans));
  const rated = rate(teams, { rank: sides.map(({ rank }) => rank) });
  return sides.map(({ humans }, side) => itemAt(rated, side).slice(0, humans.length).map(rounded));
}

/**
 * OpenSkill adds up a team, so one that bots have filled would seem outnumbered. Their seats are
 * taken to be as good as its humans are on average.
 */
function evenedUp({ humans, botCount }: Side, size: number): Rating[] {
  const mean = (key: keyof Rating): number =>
    humans.reduce((sum, human) => sum + human[key], 0) / humans.length;
  const length = Math.min(botCount, size - humans.length);
  return [...humans, ...Array.from({ length }, () => ({ mu: mean('mu'), sigma: mean('sigma') }))];
}

function rounded({ mu, sigma }: Rating): Rating {
  const round = (value: number): number => Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT;
  return { mu: round(mu), sigma: round(sigma) };
}
