// Swaps pilots between heats so that they meet many others and get a rest. It anneals: early on
// it takes some swaps that make things worse, to get clear of a plan that is only fairly good.
import { itemAt } from '@podbay/formats';
import type { Random } from '@podbay/sim';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Ledger, type Terms } from './ledger';

/** A pilot's seat in a heat, and the heats that it belongs between. All count from 0. */
export interface Ticket {
  pilot: number;
  firstHeat: number;
  lastHeat: number;
}

export interface Mix extends Terms {
  /** The cost of a flight one heat outside its ticket, which grows as the square. */
  strayCost: number;
  swapsPerSeat: number;
}

const MAX_SWAPS = 400_000;
/** A few milliseconds' work, at any size of heat. */
const SWAPS_AT_ONCE = 2000;
const TEMPERATURE = { first: 4, last: 0.4 };

/** Gives each heat's pilots. Heats keep their sizes, and pilots their number of flights. */
export async function mixed(deal: Ticket[][], mix: Mix, random: Random): Promise<number[][]> {
  const ledger = new Ledger(deal.length, mix);
  const seats = deal.flatMap((tickets, heat) => tickets.map((ticket) => ({ heat, ticket })));
  for (const { heat, ticket } of seats) ledger.board(ticket.pilot, heat);

  const strayCost = ({ firstHeat, lastHeat }: Ticket, heat: number): number => {
    const heatsOut = Math.max(firstHeat - heat, heat - lastHeat);
    return heatsOut > 0 ? mix.strayCost * heatsOut ** 2 : 0;
  };
  const swaps = deal.length > 1 ? Math.min(seats.length * mix.swapsPerSeat, MAX_SWAPS) : 0;
  for (let swap = 1; swap <= swaps; swap++) {
    // The console shares its thread with running missions.
    if (swap % SWAPS_AT_ONCE === 0) await yieldToMissions();
    const at = Math.floor(random() * seats.length);
    const [a, b] = [itemAt(seats, at), seats[at + Math.ceil(random() * mix.pilots)]];
    if (!b || ledger.has(a.ticket.pilot, b.heat) || ledger.has(b.ticket.pilot, a.heat)) continue;

    const temperature =
      TEMPERATURE.first * (TEMPERATURE.last / TEMPERATURE.first) ** (swap / swaps);
    const bearable = -temperature * Math.log(1 - random());
    const straying =
      strayCost(a.ticket, b.heat) +
      strayCost(b.ticket, a.heat) -
      (strayCost(a.ticket, a.heat) + strayCost(b.ticket, b.heat));
    if (straying === Infinity) continue;
    if (straying + ledger.swap(a.ticket.pilot, a.heat, b.ticket.pilot, b.heat) <= bearable) {
      [a.ticket, b.ticket] = [b.ticket, a.ticket];
    } else ledger.swap(b.ticket.pilot, a.heat, a.ticket.pilot, b.heat);
  }
  return deal.map((_, heat) =>
    seats.filter((seat) => seat.heat === heat).map(({ ticket }) => ticket.pilot),
  );
}
