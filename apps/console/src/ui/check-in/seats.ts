// The rows of a group that is being checked in.
import {
  callsignFault,
  FIRST_LEVEL,
  itemAt,
  type Blocklist,
  type GroupPilot,
  type Level,
  type Pilot,
} from '@podbay/formats';
import { distinctCallsign } from './callsigns';

export interface PickedPilot {
  callsign: string;
  /** Null for a fresh guest. Only picking a suggestion sets it. */
  pilotId: number | null;
  vehicle: string | null;
  experience: Level | null;
}

export interface Seat extends PickedPilot {
  team: string | null;
}

export const NOBODY: PickedPilot = { callsign: '', pilotId: null, vehicle: null, experience: null };
export const EMPTY_SEAT: Seat = { ...NOBODY, team: null };

export function isTaken({ callsign }: PickedPilot): boolean {
  return callsign.trim() !== '';
}

export function picked({ id, callsign, vehicle, experience, missions }: Pilot): PickedPilot {
  const usual = missions > 0 ? 'standard' : FIRST_LEVEL;
  return { callsign, pilotId: id, vehicle, experience: experience ?? usual };
}

/** Typing over a returning pilot makes a guest, who has none of what that pilot brought. */
export function retyped(pilot: PickedPilot, callsign: string): PickedPilot {
  return { ...(pilot.pilotId === null ? pilot : NOBODY), callsign };
}

/** There is always an empty row at the end, to type the next pilot in. */
export function withRoom(seats: Seat[]): Seat[] {
  const last = seats.at(-1);
  return last && !isTaken(last) ? seats : [...seats, EMPTY_SEAT];
}

/** Returning pilots keep their callsigns first, and then whoever came earlier. */
export function withDistinctCallsigns(seats: readonly Seat[]): Seat[] {
  const precedence = ({ pilotId }: Seat): number => (pilotId === null ? 1 : 0);
  const inTurn = [...seats.entries()].sort(([, a], [, b]) => precedence(a) - precedence(b));
  const callsigns = new Map<number, string>();
  for (const [row, { callsign }] of inTurn.filter(([, seat]) => isTaken(seat))) {
    callsigns.set(row, distinctCallsign(callsign.trim(), [...callsigns.values()]));
  }
  return seats.map((seat, row) => ({ ...seat, callsign: callsigns.get(row) ?? '' }));
}

export function seatFault(seat: Seat, blocklist: Blocklist): string | undefined {
  const callsign = seat.callsign.trim();
  return callsign ? (callsignFault(callsign) ?? blocklist.fault(callsign)) : undefined;
}

/** A team that the scenario does not have is forgotten. */
export function pilotsIn(seats: readonly Seat[], teams: readonly string[]): GroupPilot[] {
  return withDistinctCallsigns(seats)
    .filter(isTaken)
    .map((seat) => ({ ...seat, team: teams.find((team) => team === seat.team) }));
}

/** The choice after this one, or before it, going round at the ends. */
export function stepped<T>(choices: readonly T[], current: T, step: 1 | -1): T {
  const from = choices.indexOf(current);
  const to = from < 0 && step < 0 ? -1 : from + step;
  return itemAt(choices, (to + choices.length) % choices.length);
}
