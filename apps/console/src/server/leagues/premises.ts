// What a plan takes for granted. Missions go on while it is made, and may leave it out of date.
import type { Berth } from '../groups/berths';
import {
  crewOf,
  isBoarding,
  isFinalLaunched,
  isQueued,
  missionsOf,
  type Heat,
  type Night,
} from './night';
import type { Plan } from './plan';
import { podsInService } from './pods';

export interface Scene {
  night: Night;
  bays: Berth[];
}

/** Of a heat that the plan leaves alone, all that matters is whom it gives a flight. */
export function premisesOf({ night, bays }: Scene, { fixtures, scrapped }: Plan): string {
  const touched = [...scrapped, ...fixtures.flatMap(({ replaces }) => replaces ?? [])];
  const premiseOf = (heat: Heat): unknown =>
    touched.some(({ id }) => id === heat.id)
      ? { ...heat, state: isBoarding(heat) ? 'boarding' : heat.state }
      : [heat.id, isQueued(heat), crewOf(heat).sort((a, b) => a - b)];
  return JSON.stringify([
    night.entrants,
    [...missionsOf(night)].sort((a, b) => a.id - b.id).map(premiseOf),
    isFinalLaunched(night),
    podsInService(bays),
  ]);
}
