// Works out when each open mission is likely to fly, and whose turn it is to load.
import { inBoth, sharesBay, type Claim } from '../missions/cast';

/** An open mission, as the plan sees it. Times are instants, so no clock change can upset it. */
export interface PlannedFlight extends Claim {
  lengthMs: number;
  /** Null for one that takes its turn. */
  bookedMs: number | null;
  autoLoad: boolean;
  queueOrder: number;
  /** It needs the operator before it can load, so it holds up nobody. */
  stuck: boolean;
  /** Null while it is queued. The start is null until it has launched, or is set to. */
  loaded: { startMs: number | null; remainingMs: number } | null;
}

export interface Situation {
  nowMs: number;
  turnaroundMs: number;
  /** When each bay's last mission ended, by the bay's id. */
  lastEndsMs: ReadonlyMap<number, number>;
  flights: PlannedFlight[];
}

export interface Slot {
  flight: PlannedFlight;
  startMs: number;
  endMs: number;
  /** The mission of another bay that it waits for, because they have a pilot in common. */
  awaits: Slot | null;
}

/**
 * Loaded missions keep their bays, and bookings come as near to their times as they can. The rest
 * follow in queue order, each in the first gap that delays no booking. Gives them earliest first.
 */
export function plan({ nowMs, turnaroundMs, lastEndsMs, flights }: Situation): Slot[] {
  const slots: Slot[] = [];
  // An end lies in the future when the clock has been put back since.
  const endsMs = new Map([...lastEndsMs].map(([id, endMs]) => [id, Math.min(endMs, nowMs)]));
  const freeAtMs = ({ bayIds }: PlannedFlight): number =>
    Math.max(nowMs, ...bayIds.map((id) => (endsMs.get(id) ?? -Infinity) + turnaroundMs));
  const hold = ({ flight, endMs }: Slot): void =>
    flight.bayIds.forEach((id) => endsMs.set(id, endMs));

  const place = (flight: PlannedFlight, earliestMs: number): Slot => {
    const slot: Slot = { flight, startMs: earliestMs, endMs: 0, awaits: null };
    for (const other of slots) {
      if (other.startMs >= slot.startMs + flight.lengthMs + turnaroundMs) break;
      if (other.endMs + turnaroundMs <= slot.startMs || !competes(flight, other.flight)) continue;
      slot.startMs = other.endMs + turnaroundMs;
      slot.awaits = sharesBay(flight, other.flight) ? null : other;
    }
    slot.endMs = slot.startMs + flight.lengthMs;
    return insert(slots, slot);
  };

  for (const flight of flights) {
    if (!flight.loaded) continue;
    const startMs = flight.loaded.startMs ?? freeAtMs(flight);
    const endMs = Math.max(startMs, nowMs) + flight.loaded.remainingMs;
    hold(insert(slots, { flight, startMs, endMs, awaits: null }));
  }
  for (const flight of bookingsOf(flights))
    place(flight, Math.max(freeAtMs(flight), flight.bookedMs ?? 0));
  for (const flight of queueOf(flights)) hold(place(flight, freeAtMs(flight)));
  return slots;
}

/** The queued missions that have no set time, first in the queue first. */
export function queueOf(flights: PlannedFlight[]): PlannedFlight[] {
  return flights
    .filter(({ loaded, bookedMs }) => !loaded && bookedMs === null)
    .sort((a, b) => a.queueOrder - b.queueOrder || a.id - b.id);
}

/** The bookings whose time has come, and the walk-ins, that have nothing planned ahead of them. */
export function dueToLoad(situation: Situation): PlannedFlight[] {
  const isEarly = ({ bookedMs }: PlannedFlight): boolean =>
    bookedMs !== null && bookedMs > situation.nowMs;
  // Planned without the stuck ones, which would push the rest out of a gap before a booking.
  const flights = situation.flights.filter(
    (flight) => flight.loaded !== null || !flight.stuck || isEarly(flight),
  );
  const waiting = plan({ ...situation, flights }).map(({ flight }) => flight);
  return waiting.filter(
    (flight, index) =>
      !flight.loaded &&
      (flight.bookedMs === null ? flight.autoLoad : !isEarly(flight)) &&
      !waiting.some((other, at) => at < index && competes(flight, other)),
  );
}

function bookingsOf(flights: PlannedFlight[]): PlannedFlight[] {
  return flights
    .filter(({ loaded, bookedMs }) => !loaded && bookedMs !== null)
    .sort((a, b) => (a.bookedMs ?? 0) - (b.bookedMs ?? 0) || a.id - b.id);
}

function competes(one: PlannedFlight, other: PlannedFlight): boolean {
  return sharesBay(one, other) || inBoth(one.pilots, other.pilots).length > 0;
}

function insert(slots: Slot[], slot: Slot): Slot {
  slots.splice(slots.findLastIndex(({ startMs }) => startMs <= slot.startMs) + 1, 0, slot);
  return slot;
}
