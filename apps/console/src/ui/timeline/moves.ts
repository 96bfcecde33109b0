// What a drag or an arrow key asks of the console.
import type { MissionView, Reorder, Retime, TimelineEntry } from '@podbay/formats';

export type Move = Reorder | Retime;
export type Step = -1 | 1;
type Queued = Pick<MissionView, 'id' | 'state' | 'bayIds' | 'startsAt'>;
type Placed = Pick<TimelineEntry, 'startAt' | 'endAt'> & { mission: Queued };

const SNAP_MS = 5 * 60_000;

/** A booking steps by five minutes, and any other mission by one place in its bay's queue. */
export function stepped(
  mission: Queued,
  step: Step,
  queue: Queued[],
  nowMs: number,
): Move | undefined {
  if (mission.startsAt) return timed(Date.parse(mission.startsAt) + step * SNAP_MS, nowMs);
  const from = queue.findIndex(({ id }) => id === mission.id);
  return listed(
    queue,
    from,
    step < 0 ? [0, from] : [from + 1, queue.length],
    step < 0 ? 'last' : 'first',
  );
}

/** In a list that mixes bays, it lands next to the furthest mission of its own bay that it passed. */
export function sorted(queue: Queued[], from: number, to: number): Move | undefined {
  return to < from
    ? listed(queue, from, [to, from], 'first')
    : listed(queue, from, [from + 1, to + 1], 'last');
}

/** On the timeline a booking takes the time that it is dropped at, and any other the place. */
export function dropped(
  entry: Placed,
  byMs: number,
  lane: Placed[],
  nowMs: number,
): Move | undefined {
  if (entry.mission.startsAt) return timed(Date.parse(entry.startAt) + byMs, nowMs);
  const queued = lane.filter(({ mission }) => mission.state === 'scheduled');
  const from = queued.findIndex(({ mission }) => mission.id === entry.mission.id);
  const to = queued.filter(
    (other, index) => index !== from && middleOf(other) < middleOf(entry) + byMs,
  ).length;
  return sorted(
    queued.map(({ mission }) => mission),
    from,
    to,
  );
}

function listed(
  queue: Queued[],
  from: number,
  [start, end]: [number, number],
  which: 'first' | 'last',
): Reorder | undefined {
  const bayIds = queue[from]?.bayIds ?? [];
  const passed = queue
    .slice(start, end)
    .filter((other) => other.bayIds.some((id) => bayIds.includes(id)));
  const anchor = passed.at(which === 'first' ? 0 : -1);
  return anchor && { place: start > from ? 'after' : 'before', missionId: anchor.id };
}

/** Never in the past, where a slip of the hand would load it at once. */
function timed(wantedMs: number, nowMs: number): Retime {
  const snaps = Math.max(Math.round(wantedMs / SNAP_MS), Math.ceil(nowMs / SNAP_MS));
  return { startsAt: new Date(snaps * SNAP_MS).toISOString() };
}

function middleOf({ startAt, endAt }: Placed): number {
  return (Date.parse(startAt) + Date.parse(endAt)) / 2;
}
