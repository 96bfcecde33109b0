// A station's health, in the operator's words.
import type { StationHealth, StationState } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { listed } from '../kit/words';

const STATE_STATUS: Record<StationState, Status> = {
  waiting: { label: 'Online', tone: 'good' },
  results: { label: 'On results', tone: 'busy' },
  debrief: { label: 'In a debrief', tone: 'busy' },
  loading: { label: 'Loading', tone: 'busy' },
  ready: { label: 'Ready', tone: 'good' },
  running: { label: 'Running', tone: 'live' },
  ending: { label: 'Ending', tone: 'idle' },
};

export const SOUND_REMEDY = 'A click or a key at the station turns it on.';

/** In a loaded mission, a station that is still waiting for its egg is not yet good news. */
export function healthStatus(health: StationHealth | null, inMission = false): Status {
  if (!health?.online) return { label: 'Offline', tone: 'bad' };
  if (health.fault) return { label: 'Fault', tone: 'bad' };
  if (inMission && health.state === 'waiting') return { label: 'Waiting', tone: 'busy' };
  return STATE_STATUS[health.state];
}

/** Undefined while it has all its controls. */
export function unpluggedNote(health: StationHealth | null): string | undefined {
  return health?.unplugged.length ? `${listed(health.unplugged)} unplugged` : undefined;
}

/** Its delay and its frame rate, as far as they are known. */
export function healthFigures(health: StationHealth | null): string {
  if (!health?.online) return '';
  const figures = [
    { value: health.roundTripMs, unit: 'ms' },
    { value: health.framesPerSecond, unit: 'fps' },
  ];
  return figures
    .flatMap(({ value, unit }) => (value === null ? [] : `${Math.round(value)} ${unit}`))
    .join(' · ');
}
