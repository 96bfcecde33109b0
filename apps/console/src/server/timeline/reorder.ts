// Moves a mission in the queue, unless the plan shows that it cannot fly there.
import type { Reorder } from '@podbay/formats';
import { inBoth, nameOf, sharesBay } from '../missions/cast';
import { clockAt, subjectOf } from './clashes';
import { plan, queueOf, type PlannedFlight, type Situation, type Slot } from './plan';

/** The whole queue in its order afterwards, or why the move is refused. */
export type Reordered = { queue: PlannedFlight[] } | { refusal: string };

export function reorder(
  situation: Situation,
  id: number,
  { place, missionId }: Reorder,
  timeZone: string,
): Reordered {
  const slots = plan(situation);
  const [moved, anchor] = [id, missionId].map((wanted) =>
    slots.find(({ flight }) => flight.id === wanted && !flight.loaded),
  );
  if (!moved || !anchor)
    return { refusal: `Mission ${moved ? missionId : id} is not in the queue.` };
  if (moved.flight.bookedMs !== null) {
    return {
      refusal: `Mission ${id} is booked for ${clockAt(moved.flight.bookedMs, timeZone)}. Move it to another time instead.`,
    };
  }
  if (moved === anchor) return { queue: queueOf(situation.flights) };
  if (!sharesBay(moved.flight, anchor.flight)) {
    return {
      refusal: `Missions ${id} and ${missionId} fly in different bays, so neither waits for the other.`,
    };
  }

  const others = queueOf(situation.flights).filter((flight) => flight !== moved.flight);
  const index =
    anchor.flight.bookedMs === null
      ? others.indexOf(anchor.flight) + Number(place === 'after')
      : indexBehind(anchor, moved, others, slots);
  const queue = others.toSpliced(index, 0, moved.flight);
  const flights = situation.flights.map((flight) => ({
    ...flight,
    queueOrder: queue.indexOf(flight),
  }));
  const tried = plan({ ...situation, flights });

  const placeOf = (wanted: number): number => tried.findIndex(({ flight }) => flight.id === wanted);
  const landed = placeOf(id) < placeOf(missionId) ? 'before' : 'after';
  const refusal =
    pilotClash(slots, tried, timeZone) ??
    (landed === place ? null : misfit(id, place, anchor, timeZone));
  return refusal ? { refusal } : { queue };
}

/** Where in the queue the missions that follow a booking begin. */
function indexBehind(booking: Slot, moved: Slot, queue: PlannedFlight[], slots: Slot[]): number {
  const behind = slots.slice(slots.indexOf(booking)).map(({ flight }) => flight);
  const index = queue.findIndex(
    (flight) => behind.includes(flight) && sharesBay(flight, moved.flight),
  );
  return index < 0 ? queue.length : index;
}

/** A bay that would stand idle, as it did not before, until a pilot is out of another. */
function pilotClash(before: Slot[], after: Slot[], timeZone: string): string | null {
  const waited = new Set(before.map(({ flight, awaits }) => `${flight.id} ${awaits?.flight.id}`));
  for (const { flight, awaits } of after) {
    if (!awaits || waited.has(`${flight.id} ${awaits.flight.id}`)) continue;
    const who = subjectOf(inBoth(flight.pilots, awaits.flight.pilots));
    return `${who} in ${nameOf(awaits.flight)} until about ${clockAt(awaits.endMs, timeZone)}, and cannot fly ${nameOf(flight)} at the same time.`;
  }
  return null;
}

function misfit(
  id: number,
  place: Reorder['place'],
  { flight, startMs }: Slot,
  timeZone: string,
): string {
  const booking = `${nameOf(flight)}, which is booked for ${clockAt(flight.bookedMs ?? startMs, timeZone)}`;
  return place === 'before'
    ? `Mission ${id} would still have the pods when they are needed for ${booking}.`
    : `There is room for mission ${id} before ${booking}. To fly it later, give it a time.`;
}
