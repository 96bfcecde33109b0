// Planning, reordering and clashes, with times in minutes from noon.
import type { Reorder } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { bookingClash } from './clashes';
import { dueToLoad, plan, type PlannedFlight, type Situation } from './plan';
import { reorder } from './reorder';
import { DEFAULT_TURNAROUND_SECONDS, measureTurnaround, type Flown } from './turnaround';

const MINUTE_MS = 60_000;
const NOON_MS = Date.parse('2031-07-05T12:00:00Z');
const MAX = { id: 1, name: 'Max' };
const at = (minutes: number): number => NOON_MS + minutes * MINUTE_MS;

function walkIn(id: number, more: Partial<PlannedFlight> = {}): PlannedFlight {
  const claim = { id, title: null, bayIds: [1], pods: [], pilots: [] };
  return {
    ...claim,
    lengthMs: 10 * MINUTE_MS,
    bookedMs: null,
    autoLoad: true,
    queueOrder: id,
    stuck: false,
    loaded: null,
    ...more,
  };
}

const booking = (id: number, minutes: number, more: Partial<PlannedFlight> = {}): PlannedFlight =>
  walkIn(id, { bookedMs: at(minutes), autoLoad: false, ...more });
const flying = (
  id: number,
  minutesLeft: number,
  more: Partial<PlannedFlight> = {},
): PlannedFlight =>
  walkIn(id, {
    loaded: { startMs: at(minutesLeft - 10), remainingMs: minutesLeft * MINUTE_MS },
    ...more,
  });
const noon = (flights: PlannedFlight[]): Situation => ({
  nowMs: NOON_MS,
  turnaroundMs: 2 * MINUTE_MS,
  lastEndsMs: new Map(),
  flights,
});

function starts(...flights: PlannedFlight[]): Record<number, number> {
  return Object.fromEntries(
    plan(noon(flights)).map(({ flight, startMs }) => [flight.id, (startMs - NOON_MS) / MINUTE_MS]),
  );
}

const due = (...flights: PlannedFlight[]): number[] => dueToLoad(noon(flights)).map(({ id }) => id);

describe('the plan', () => {
  it('runs each bay on from what it is flying, a turnaround apart', () => {
    expect(starts(flying(1, 4), walkIn(2), walkIn(3), walkIn(4, { bayIds: [2] }))).toEqual({
      1: -6,
      2: 6,
      3: 18,
      4: 0,
    });
    const justEnded = { ...noon([walkIn(1)]), lastEndsMs: new Map([[1, at(-1)]]) };
    expect(plan(justEnded)).toMatchObject([{ startMs: at(1) }]);
  });

  it('puts a walk-in before a booking only if it delays nothing, and lets none jump the queue', () => {
    expect(starts(booking(1, 12), walkIn(2))).toEqual({ 2: 0, 1: 12 });
    expect(starts(booking(1, 11), walkIn(2), walkIn(3, { lengthMs: MINUTE_MS }))).toEqual({
      1: 11,
      2: 23,
      3: 35,
    });
  });

  it('passes a delay on to the bookings behind it', () => {
    expect(starts(flying(1, 8), booking(2, 0), booking(3, 15), booking(4, 60))).toMatchObject({
      2: 10,
      3: 22,
      4: 60,
    });
  });

  it('holds joined bays together, and has a pilot in one mission at a time', () => {
    expect(
      starts(flying(1, 5), walkIn(2, { bayIds: [2, 1] }), walkIn(3, { bayIds: [2] })),
    ).toMatchObject({ 2: 7, 3: 19 });
    expect(starts(walkIn(1, { pilots: [MAX] }), walkIn(2, { bayIds: [2], pilots: [MAX] }))).toEqual(
      { 1: 0, 2: 12 },
    );
  });

  it('loads what is first in each free bay, once its time has come', () => {
    expect(due(walkIn(1), walkIn(2), walkIn(3, { bayIds: [2] }))).toEqual([1, 3]);
    expect(due(walkIn(1), booking(2, -1))).toEqual([2]);
    expect(due(walkIn(1), booking(2, 5))).toEqual([]);
    expect(due(flying(1, 3), walkIn(2))).toEqual([]);
    expect(due(walkIn(1, { autoLoad: false }), walkIn(2))).toEqual([]);
    expect(due(walkIn(1, { stuck: true }), walkIn(2))).toEqual([2]);
    expect(due(walkIn(1, { stuck: true }), walkIn(2), booking(3, 15))).toEqual([2]);
  });
});

describe('a move', () => {
  function moved(
    flights: PlannedFlight[],
    id: number,
    place: Reorder['place'],
    missionId: number,
  ): unknown {
    const result = reorder(noon(flights), id, { place, missionId }, 'Europe/London');
    return 'queue' in result ? result.queue.map((flight) => flight.id) : result.refusal;
  }

  it('changes the order, and takes a short mission past a booking', () => {
    expect(moved([walkIn(1), walkIn(2), walkIn(3)], 3, 'before', 1)).toEqual([3, 1, 2]);
    expect(moved([walkIn(1), walkIn(2), walkIn(3)], 1, 'after', 2)).toEqual([2, 1, 3]);
    expect(
      moved([booking(1, 8), walkIn(2), walkIn(3, { lengthMs: MINUTE_MS })], 3, 'before', 1),
    ).toEqual([3, 2]);
  });

  it('is refused when the pods are booked, or a pilot is in another bay', () => {
    expect(moved([booking(1, 8), walkIn(2)], 2, 'before', 1)).toMatch(
      /pods .* mission 1, .* 13:08/,
    );
    const flights = [
      flying(1, 9, { bayIds: [2], pilots: [MAX] }),
      walkIn(2),
      walkIn(3, { pilots: [MAX] }),
    ];
    expect(moved(flights, 3, 'before', 2)).toMatch(/^Max is in mission 1 until about 13:09/);
    expect(moved(flights, 1, 'before', 2)).toMatch(/not in the queue/);
    expect(moved([booking(1, 8), walkIn(2)], 1, 'after', 2)).toMatch(/another time/);
  });
});

it('finds a clash by the real time between bookings, across midnight and a clock change', () => {
  const pods = [{ id: 1, name: 'Pod 1' }];
  const clash = (first: string, second: string): string | null =>
    bookingClash(
      walkIn(2, { pods, bookedMs: Date.parse(second) }),
      [walkIn(1, { pods, bookedMs: Date.parse(first) })],
      'Europe/London',
    );
  expect(clash('2031-07-05T23:55+01:00', '2031-07-06T00:04+01:00')).toContain(
    'from 23:55 to 00:05',
  );
  expect(clash('2031-07-05T23:55+01:00', '2031-07-06T00:05+01:00')).toBeNull();
  expect(clash('2031-03-30T00:55+00:00', '2031-03-30T02:00+01:00')).toContain(
    'from 00:55 to 02:05',
  );
  expect(clash('2031-10-26T01:30+01:00', '2031-10-26T01:30+00:00')).toBeNull();
});

it('measures the turnaround within each bay, without the times that it stood idle', () => {
  const flown = (launched: number, wanted = 0, bay = 1): Flown => ({
    bayIds: [bay],
    wantedMs: at(wanted),
    launchedMs: at(launched),
    endedMs: at(launched + 10),
  });
  expect(measureTurnaround([flown(0), flown(11, 0, 2)])).toEqual({
    seconds: DEFAULT_TURNAROUND_SECONDS,
    samples: 0,
  });
  const [nobodyWaiting, afterLunch] = [flown(45, 40), flown(100)];
  expect(measureTurnaround([flown(0), flown(12), flown(25), nobodyWaiting, afterLunch])).toEqual({
    seconds: 150,
    samples: 2,
  });
});
