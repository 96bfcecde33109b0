// How the history marks a mission.
import type { MissionView } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { MISSION_STATUS } from '../missions/mission-status';

export function outcomeOf({ state, voidReason, scores }: MissionView): Status {
  if (voidReason !== null) return { label: 'Void', tone: 'bad' };
  if (scores.some(({ adjustment }) => adjustment)) return { label: 'Corrected', tone: 'live' };
  return MISSION_STATUS[state];
}
