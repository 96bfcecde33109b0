// What a station's page and its Workers say to each other.
import type {
  CameraDirection,
  LogFrame,
  MissionFiles,
  ReviewCommand,
  StationHello,
  StationStatus,
} from '@podbay/formats';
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
  | { type: 'pulse' }
  | { type: 'screen'; screen: ScreenReport };

export type ToSoloWorker =
  | { type: 'launch'; files: MissionFiles; seat: number; countdownSeconds: number }
  | { type: 'controls'; controls: Controls };

export type ToPage =
  | { type: 'status'; status: StationStatus }
  | { type: 'mission'; mission: { id: number; files: MissionFiles; seat: number | null } | null }
  | { type: 'reload' }
  | { type: 'pulse' }
  | { type: 'direct'; direction: CameraDirection }
  | { type: 'review'; command: ReviewCommand }
  | FeedNews;

/** What keeps a `LiveFeed` live. It is all that a solo flight's Worker says. */
export type FeedNews =
  | { type: 'frame'; frame: LogFrame }
  /** `at` is by the sender's `performance.now()`. */
  | { type: 'tick'; roomTick: number; at: number; instruments: Instruments | null };
