// Draws the heats that give each pilot what they are owed, whatever has gone before.
import { itemAt, leagueBays, leagueHeatSizes, type LeagueField } from '@podbay/formats';
import type { Random } from '@podbay/sim';
import { shuffled } from '../groups/shuffled';
import { ALWAYS_REST } from '../parties/ledger';
import { mixed, type Ticket } from '../parties/mixing';

/** Pilots count from 0. */
export interface Draw extends Omit<LeagueField, 'pilots'> {
  /** Each pilot's flights to come. */
  owed: number[];
  /** The heats that are flown, flying or boarding, in order. */
  past: number[][];
}

const SWAPS_PER_SEAT = 2000;
/** Flights are spread over the night, unless moving one saves two rematches. */
const STRAY_COST = 10;
/** Where the field mixes no other way, flying twice running must save about four rematches. */
const UNRESTED_COST = 20;

export function drawHeats(
  draw: Draw,
  random: Random,
  swapsPerSeat = SWAPS_PER_SEAT,
): Promise<number[][]> {
  const { owed, past } = draw;
  const field = { ...draw, pilots: owed.length };
  const [sizes, bays] = [leagueHeatSizes(owed, field), leagueBays(field)];
  const unrestedCost = field.pilots > 2 * bays * Math.max(...sizes) ? ALWAYS_REST : UNRESTED_COST;
  return mixed(
    deal(sizes, draw, random),
    { pilots: field.pilots, bays, past, unrestedCost, strayCost: STRAY_COST, swapsPerSeat },
    random,
  );
}

/** Each heat takes those who are owed most, and so nobody is left needing two seats in the last. */
function deal(sizes: number[], { owed, past }: Draw, random: Random): Ticket[][] {
  const waiting = shuffled([...owed.entries()], random).map(([pilot, flights]) => ({
    pilot,
    flights,
    dealt: 0,
    lastHeat: past.findLastIndex((crew) => crew.includes(pilot)) - past.length,
  }));
  return sizes.map((size, heat) => {
    waiting.sort((a, b) => b.flights - b.dealt - (a.flights - a.dealt) || a.lastHeat - b.lastHeat);
    return Array.from({ length: size }, (_, seat) => {
      const next = itemAt(waiting, seat);
      const flight = next.dealt++;
      next.lastHeat = heat;
      return {
        pilot: next.pilot,
        firstHeat: Math.floor((flight * sizes.length) / next.flights),
        lastHeat: Math.ceil(((flight + 1) * sizes.length) / next.flights) - 1,
      };
    });
  });
}
