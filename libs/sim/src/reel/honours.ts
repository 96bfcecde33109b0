// Hands out a debrief's awards, called honours here because an award is points. Each is earned, and
// they go to as many humans as they can.
import type { FlightLog } from '../highlights/flight-log';
import { MERITS, type Merit } from './merits';

export interface Honour {
  seat: number;
  title: string;
  /** The fact that earned it, such as "64% of shots on target". */
  citation: string;
  /** Nobody in the mission did better, bots included. */
  isBest: boolean;
}

interface Claim {
  seat: number;
  merit: Merit;
  amount: number;
  /** How many entrants did better. */
  place: number;
  isBest: boolean;
}

/** A small group has this many, where its pilots lead in as many things. */
const FULL_CARD = 4;
const MOST_FOR_A_RECORD = 3;

/** The proudest first. Bots have them only when no human flew. */
export function honoursOf(log: FlightLog): Honour[] {
  const { seats } = log.mission;
  const humans = seats.filter(({ bot }) => bot === null);
  const entrants = (humans.length > 0 ? humans : seats).map(({ index }) => index);
  const claims = claimsOf(log, entrants);
  const granted = new Map<Merit, Claim>();
  const hasOne = (seat: number): boolean => [...granted.values()].some((it) => it.seat === seat);

  for (const claim of claims)
    if (!granted.has(claim.merit) && !hasOne(claim.seat)) granted.set(claim.merit, claim);
  for (const seat of entrants) if (!hasOne(seat)) makeRoom(seat, claims, granted, new Set());
  for (const claim of claims)
    if (granted.size < FULL_CARD && claim.place === 0 && !granted.has(claim.merit))
      granted.set(claim.merit, claim);

  return MERITS.flatMap((merit) => granted.get(merit) ?? []).map(honourFor);
}

/** Those from the debrief, and then what else this pilot has most to show for. */
export function honoursOfPilot(log: FlightLog, seat: number): Honour[] {
  const given = honoursOf(log).filter((honour) => honour.seat === seat);
  const everyone = log.mission.seats.map(({ index }) => index);
  const others = claimsOf(log, everyone)
    .filter((claim) => claim.seat === seat && given.every((it) => it.title !== claim.merit.title))
    .map(honourFor);
  return [...given, ...others].slice(0, MOST_FOR_A_RECORD);
}

/** Every leader's, then every runner-up's, and so on. */
function claimsOf(log: FlightLog, entrants: readonly number[]): Claim[] {
  const claims = MERITS.flatMap((merit) => {
    const amounts = log.mission.seats.map(({ index }) => merit.measure(log, index));
    return entrants.flatMap((seat): Claim | [] => {
      const amount = amounts[seat] ?? 0;
      if (amount < merit.least) return [];
      const place = entrants.filter((other) => (amounts[other] ?? 0) > amount).length;
      return { seat, merit, amount, place, isBest: amount === Math.max(...amounts) };
    });
  });
  return claims.sort((a, b) => a.place - b.place);
}

/** Finds a pilot an honour by moving its holder to another, and so on: an augmenting path. */
function makeRoom(
  seat: number,
  claims: readonly Claim[],
  granted: Map<Merit, Claim>,
  tried: Set<Merit>,
): boolean {
  return claims.some((claim) => {
    if (claim.seat !== seat || tried.has(claim.merit)) return false;
    tried.add(claim.merit);
    const holder = granted.get(claim.merit);
    if (holder && !makeRoom(holder.seat, claims, granted, tried)) return false;
    granted.set(claim.merit, claim);
    return true;
  });
}

function honourFor({ seat, merit, amount, isBest }: Claim): Honour {
  return { seat, title: merit.title, citation: merit.cite(amount), isBest };
}
