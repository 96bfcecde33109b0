// `.hcp`: how far a human novice is shielded from each higher level.
import { LEVELS, type Level } from '../egg/egg';
import type { NotationReader } from '../notation/reader';

/** Shares, from 0 to 1: of the damage that the novice takes, and of the points that it earns. */
export interface Allowance {
  damage: number;
  points: number;
}

/** By the attacker's level. */
export type Handicap = Partial<Record<Level, Allowance>>;

export function readHandicap(file: NotationReader): Handicap {
  const allowanceOf = (level: Level): Allowance => {
    const share = (key: string): number => file.get(level).get(key).number({ min: 0, max: 1 });
    return { damage: share('damage'), points: share('points') };
  };
  return Object.fromEntries(LEVELS.slice(1).map((level) => [level, allowanceOf(level)]));
}
