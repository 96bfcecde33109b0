// Deals a party into heats, round by round, so that people meet many others and get a rest.
import { heatSizes, itemAt } from '@podbay/formats';
import type { Random } from '@podbay/sim';
import { shuffled } from '../groups/shuffled';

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

const DEALS_TRIED = 6;
/** Meeting a second time costs this, and each time after it one more. */
const REMATCH_COST = 5;
/**
 * With two heats a round, only those who fly twice running can meet anyone new. So there it costs
 * less than a rematch, and more each time, which shares it out.
 */
const UNRESTED_COST = { unavoidable: 3, avoidable: 10_000 };

export function planHeats(plan: HeatPlan, random: Random): Round[] {
  const history = new History(plan);
  return Array.from({ length: plan.rounds }, () => {
    const deals = Array.from({ length: DEALS_TRIED }, () => improve(deal(plan, random), history));
    const best = deals.reduce((a, b) => (history.costOf(b) < history.costOf(a) ? b : a));
    history.record(best);
    return best;
  });
}

function deal({ pilots, pods }: HeatPlan, random: Random): Round {
  const deck = shuffled([...Array(pilots).keys()], random);
  return heatSizes(pilots, pods).map((size) => deck.splice(0, size));
}

/** Swaps pilots between heats until no swap helps. */
function improve(round: Round, history: History): Round {
  const seats = round.flatMap((crew, heat) => crew.map((_, seat) => ({ crew, heat, seat })));
  for (let swapped = true; swapped;) {
    swapped = false;
    for (const a of seats) {
      for (const b of seats.filter(({ heat }) => heat > a.heat)) {
        const [first, second] = [itemAt(a.crew, a.seat), itemAt(b.crew, b.seat)];
        const asItIs = history.seatCost(first, a) + history.seatCost(second, b);
        if (history.seatCost(second, a) + history.seatCost(first, b) >= asItIs) continue;
        [a.crew[a.seat], b.crew[b.seat]] = [second, first];
        swapped = true;
      }
    }
  }
  return round;
}

interface Seat {
  crew: number[];
  heat: number;
  seat: number;
}

/** The rounds so far, and what they make each seat of the next one cost. */
class History {
  private readonly heats: number;
  private readonly pilots: { meetings: number[]; lastHeat: number; timesUnrested: number }[];

  constructor(private readonly plan: HeatPlan) {
    this.heats = heatSizes(plan.pilots, plan.pods).length;
    this.pilots = Array.from({ length: plan.pilots }, () => ({
      meetings: new Array<number>(plan.pilots).fill(0),
      lastHeat: -Infinity,
      timesUnrested: 0,
    }));
  }

  /** Of putting a pilot there, in place of whoever has it. */
  seatCost(pilot: number, seat: Seat): number {
    return this.rematchCost(pilot, seat) + this.restCost(pilot, seat.heat);
  }

  costOf(round: Round): number {
    const costs = round.flatMap((crew, heat) =>
      // A rematch is seen from both of its sides.
      crew.map(
        (pilot, seat) =>
          this.rematchCost(pilot, { crew, heat, seat }) / 2 + this.restCost(pilot, heat),
      ),
    );
    return costs.reduce((sum, cost) => sum + cost, 0);
  }

  record(round: Round): void {
    for (const [heat, crew] of round.entries()) {
      for (const pilot of crew) {
        const record = itemAt(this.pilots, pilot);
        if (this.isUnrested(pilot, heat)) record.timesUnrested++;
        record.lastHeat = heat;
        for (const other of crew) record.meetings[other] = itemAt(record.meetings, other) + 1;
      }
    }
  }

  private rematchCost(pilot: number, { crew, seat }: Seat): number {
    const { meetings } = itemAt(this.pilots, pilot);
    return crew.reduce((cost, other, at) => {
      const times = at === seat ? 0 : itemAt(meetings, other);
      return times === 0 ? cost : cost + REMATCH_COST + times - 1;
    }, 0);
  }

  private restCost(pilot: number, heat: number): number {
    if (!this.isUnrested(pilot, heat)) return 0;
    if (this.heats > 2 * this.plan.bays) return UNRESTED_COST.avoidable;
    return UNRESTED_COST.unavoidable * (itemAt(this.pilots, pilot).timesUnrested + 1);
  }

  private isUnrested(pilot: number, heat: number): boolean {
    return this.heats + heat - itemAt(this.pilots, pilot).lastHeat <= this.plan.bays;
  }
}
