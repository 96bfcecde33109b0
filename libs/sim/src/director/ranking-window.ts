// The rhythm of the overlay's ranking window.
import { toTicks } from '../time';
import type { Schedule } from '../world/schedule';

const ON_TICKS = toTicks(10);
const OFF_TICKS = toTicks(15);
/** It stays on through this much of the end. */
const CLOSING_TICKS = toTicks(30);

/** The unbroken stretch for which the window is on, or null when it is off at this tick. */
export function rankingWindowAt(
  schedule: Pick<Schedule, 'endTick'> | undefined,
  tick: number,
): { fromTick: number; untilTick: number } | null {
  if (!schedule || tick >= schedule.endTick) return null;
  const closingTick = Math.max(0, schedule.endTick - CLOSING_TICKS);
  const lastOpening = openingBefore(closingTick);
  const finalOpening = closingTick <= lastOpening + ON_TICKS ? lastOpening : closingTick;
  if (tick >= finalOpening) return { fromTick: finalOpening, untilTick: schedule.endTick };

  const fromTick = openingBefore(tick);
  return tick < fromTick + ON_TICKS ? { fromTick, untilTick: fromTick + ON_TICKS } : null;
}

function openingBefore(tick: number): number {
  return tick - (tick % (ON_TICKS + OFF_TICKS));
}
