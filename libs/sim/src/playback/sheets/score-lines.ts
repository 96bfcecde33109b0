// How a score was made, and how it grew.
import type { Packet, ScoreLine } from '@podbay/formats';
import { toSeconds } from '../../time';

type Award = Packet<'score'>;

export interface Correction {
  points: number;
  reason: string;
}

/** In the order in which a sheet lists them. */
export const REASON_LABELS: Record<Award['reason'], string> = {
  hill: 'Holding the hill',
  beacon: 'Carrying the beacon',
  target: 'Targets downed',
  outlast: 'Enemies outlasted',
  damage: 'Damage dealt',
  kill: 'Kills',
  heavierKill: 'Felling heavier mechs',
  death: 'Mechs lost',
  eject: 'Ejections',
  friendlyDamage: 'Damage to allies',
  friendlyKill: 'Allies destroyed',
};

const CHART_STEPS = 100;

/** What the room took in just after the end is timed at the end. */
export function secondsAt(tick: number, endTick: number): number {
  return Math.round(toSeconds(Math.min(tick, endTick)) * 100) / 100;
}

export function linesByReason(
  awards: readonly Award[],
  corrections: readonly Correction[],
  endTick: number,
): ScoreLine[] {
  const earned = Object.entries(REASON_LABELS).map(([reason, label]) => {
    const own = awards.filter((award) => award.reason === reason);
    return {
      reason,
      label,
      points: own.reduce((sum, { points }) => sum + points, 0),
      awards: own.map(({ tick, points }) => ({ seconds: secondsAt(tick, endTick), points })),
    };
  });
  return [
    ...earned.filter((line) => line.awards.length > 0),
    ...corrections.map(({ reason, points }) => {
      return { reason: 'correction', label: reason, points, awards: [] };
    }),
  ];
}

/** It starts from nothing, and ends on the score as it stands. */
export function scoreOverTime(awards: readonly Award[], endTick: number, score: number): number[] {
  const gains = new Array<number>(CHART_STEPS).fill(0);
  for (const { tick, points } of awards) {
    const step = Math.max(1, Math.ceil((tick / endTick) * CHART_STEPS));
    if (step < CHART_STEPS) gains[step] = (gains[step] ?? 0) + points;
  }
  let total = 0;
  return [...gains.map((gain) => (total += gain)), score];
}
