// What a station's page and its Worker say to each other.
import type { LogFrame, MissionFiles, StationHello, StationStatus } from '@podbay/formats';
import type { AttributeValue, Contact, Controls } from '@podbay/sim';
import type { ScreenReport } from '../screen-report';

/** What a pod's own mech tells its cockpit. */
export interface Instruments {
  attributes: Record<string, AttributeValue>;
  contacts: readonly Contact[];
}

export type ToWorker =
  | { type: 'dial'; consoleUrl: string; hello: Omit<StationHello, 'wireVersion'> }
  | { type: 'controls'; controls: Controls }
  | { type: 'help' }
  | { type: 'screen'; screen: ScreenReport };

export type ToPage =
  | { type: 'status'; status: StationStatus }
  | { type: 'mission'; mission: { id: number; files: MissionFiles; seat: number | null } | null }
  | { type: 'reload' }
  | { type: 'frame'; frame: LogFrame }
  /** `at` is in milliseconds since 1970, on the steady clock that page and Worker share. */
  | { type: 'tick'; roomTick: number; at: number; instruments: Instruments | null };

export function sharedNow(): number {
  return performance.timeOrigin + performance.now();
}
