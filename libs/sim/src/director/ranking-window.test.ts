import { describe, expect, it } from 'vitest';
import { toSeconds, toTicks } from '../time';
import { rankingWindowAt } from './ranking-window';

/** Each stretch for which it is on, in seconds, found by asking at every tick. */
function stretches(lengthSeconds: number): number[][] {
  const schedule = { endTick: toTicks(lengthSeconds) };
  const found: number[][] = [];
  for (let tick = 0; tick < schedule.endTick + 120; tick++) {
    const span = rankingWindowAt(schedule, tick);
    if (!span || rankingWindowAt(schedule, tick + 1)) continue;
    expect(span.untilTick).toBe(tick + 1);
    expect(rankingWindowAt(schedule, span.fromTick)).toEqual(span);
    found.push([toSeconds(span.fromTick), toSeconds(span.untilTick)]);
  }
  return found;
}

describe('the ranking window', () => {
  it('is on for 10 s and off for 15 s, on through the last 30 s, and then hidden', () => {
    expect(stretches(100)).toEqual([
      [0, 10],
      [25, 35],
      [50, 60],
      [70, 100],
    ]);
  });

  it('stays up if the last 30 s begin while it is on', () => {
    expect(stretches(60)).toEqual([
      [0, 10],
      [25, 60],
    ]);
  });

  it('is on throughout a mission of under 30 s', () => {
    expect(stretches(20)).toEqual([[0, 20]]);
  });

  it('is off before the launch', () => {
    expect(rankingWindowAt(undefined, 0)).toBeNull();
  });
});
