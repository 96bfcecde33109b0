// A mission's state, as the operator reads it.
import type { MissionState, MissionView } from '@podbay/formats';
import type { Status } from '../kit/tone';

export const MISSION_STATUS: Record<MissionState, Status> = {
  scheduled: { label: 'Scheduled', tone: 'idle' },
  loading: { label: 'Loading', tone: 'busy' },
  ready: { label: 'Ready', tone: 'good' },
  running: { label: 'Running', tone: 'live' },
  paused: { label: 'Paused', tone: 'busy' },
  finished: { label: 'Finished', tone: 'good' },
  aborted: { label: 'Aborted', tone: 'bad' },
};

export function statusOf({ state, areResultsWaiting }: MissionView): Status {
  return areResultsWaiting ? { label: 'Ended', tone: 'busy' } : MISSION_STATUS[state];
}

/** What the desk has done to a result since it was flown. */
export function amendmentOf({ voidReason, scores }: MissionView): Status | undefined {
  if (voidReason !== null) return { label: 'Void', tone: 'bad' };
  if (scores.some(({ adjustment }) => adjustment)) return { label: 'Corrected', tone: 'live' };
  return undefined;
}

export function outcomeOf(mission: MissionView): Status {
  return amendmentOf(mission) ?? statusOf(mission);
}

export function isLaunched({ state }: MissionView): boolean {
  return state === 'running' || state === 'paused';
}

/** Until its clock has run, a mission has no result to keep. */
export function canStop({ clock }: Pick<MissionView, 'clock'>): boolean {
  return clock !== null && clock.elapsedSeconds > 0;
}

export function isOver({ state }: MissionView): boolean {
  return state === 'finished' || state === 'aborted';
}
