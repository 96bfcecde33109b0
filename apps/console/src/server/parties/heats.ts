// Deals a party into heats, round by round, so that people meet many others and get a rest.
import { heatSizes } from '@podbay/formats';
import type { Random } from '@podbay/sim';
import { shuffled } from '../groups/shuffled';
import { ALWAYS_REST } from './ledger';
import { mixed } from './mixing';

export const MAX_HEATS = 100;

export interface HeatPlan {
  pilots: number;
  /** The most that one heat can hold. */
  pods: number;
  /** How many heats fly at once. */
  bays: number;
  rounds: number;
}

/** A round's heats in flying order, each a list of pilots counted from 0. */
export type Round = number[][];

const SWAPS_PER_SEAT = 100;
/** With two heats a round, only those who fly twice running can meet anyone new. */
const UNRESTED_COST = 3;

export async function planHeats(plan: HeatPlan, random: Random): Promise<Round[]> {
  const { pilots, pods, bays } = plan;
  const sizes = heatSizes(pilots, pods);
  const firstHeats = Array.from({ length: plan.rounds }, (_, round) => round * sizes.length);
  // One order for every round gives everyone the longest rest to start from.
  const order = shuffled([...Array(pilots).keys()], random);
  const deal = firstHeats.flatMap((firstHeat) => {
    const lastHeat = firstHeat + sizes.length - 1;
    const deck = order.map((pilot) => ({ pilot, firstHeat, lastHeat }));
    return sizes.map((size) => deck.splice(0, size));
  });
  const unrestedCost = sizes.length > 2 * bays ? ALWAYS_REST : UNRESTED_COST;
  const heats = await mixed(
    deal,
    { pilots, bays, past: [], unrestedCost, strayCost: Infinity, swapsPerSeat: SWAPS_PER_SEAT },
    random,
  );
  return firstHeats.map((first) => heats.slice(first, first + sizes.length));
}
