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

export function isLaunched({ state }: MissionView): boolean {
  return state === 'running' || state === 'paused';
}

export function isOver({ state }: MissionView): boolean {
  return state === 'finished' || state === 'aborted';
}
