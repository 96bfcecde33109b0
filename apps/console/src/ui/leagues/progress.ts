// How far a league night has got, as the operator reads it.
import type { League, LeagueSummary } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { isLaunched, isOver } from '../missions/mission-status';
import { progressOf as heatProgressOf } from '../parties/progress';

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
}

export function progressOf(night: LeagueSummary): Status {
  if (night.stage === 'final') return { label: 'At the final', tone: 'live' };
  if (night.stage === 'heats' && night.heatsLeft === 0)
    return { label: 'Flights owed', tone: 'busy' };
  if (night.stage === 'finished' && !night.champion) return { label: 'Ended early', tone: 'idle' };
  return heatProgressOf(night);
}

/** Once the final is launched, nothing can change. */
export function isSettled({ final }: League): boolean {
  return final !== null && (isLaunched(final) || isOver(final));
}

export function isOn(night: League): boolean {
  return !isSettled(night) && !night.isClosed;
}
