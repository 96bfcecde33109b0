// The groups of mission states that queries ask for.
import type { MissionState } from '@podbay/formats';

/** It holds its bay and its stations. */
export const LOADED_STATES: MissionState[] = ['loading', 'ready', 'running', 'paused'];
/** It is neither finished nor aborted. */
export const OPEN_STATES: MissionState[] = ['scheduled', ...LOADED_STATES];
