// What the console pushes to operators' screens, and the live map that they may watch.
import { z } from 'zod';
import type { Alarm } from './health';
import type { MissionView } from './missions';
import type { WaitingSignUp } from './sign-ups';
import type { Bay, Pairing, Station } from './stations';

/** The socket.io namespace. It takes the operator's session, or `auth: { token }`. */
export const DESK_NAMESPACE = '/desk';

/** Sent whole on connecting and whenever it changes, so a screen never has to catch up. */
export interface Desk {
  bays: Bay[];
  stations: Station[];
  pairings: Pairing[];
  /** Every mission that is neither finished nor aborted: those loaded, and then the queue. */
  missions: MissionView[];
  /** The last mission to finish in each bay, the latest first. */
  results: MissionView[];
  /** The guests who wait to be confirmed, longest first. Null while they cannot be read. */
  signUps: WaitingSignUp[] | null;
}

/** The part of the desk that moves by itself. The queue and the results are not sent again. */
export interface DeskReadings {
  stations: Station[];
  loaded: MissionView[];
}

/** What stands still on a live map. In metres from its middle, with x to the east and z to the south. */
export const chartSchema = z.object({
  /** How far each edge is from the middle. */
  extent: z.number(),
  /** The radar's lines, each colour's as the data of one SVG path. */
  layers: z.array(z.object({ color: z.string(), path: z.string() })),
});
export type Chart = z.infer<typeof chartSchema>;

export interface PlottedMech {
  seat: number;
  life: number;
  callsign: string;
  color: string;
  x: number;
  z: number;
  /** Of its legs, clockwise from north. */
  headingDegrees: number;
  /** What is left of its worst vital zone. */
  healthPercent: number;
  status: 'active' | 'withdrawn' | 'dead' | 'out';
}

export interface PlottedObjective {
  kind: 'hill' | 'beacon' | 'target';
  x: number;
  z: number;
  radius: number;
  /** The seat that holds the hill, or carries the beacon. */
  holder: number | null;
  contested: boolean;
}

/** What moves on a launched mission's live map. */
export interface Plot {
  missionId: number;
  mechs: PlottedMech[];
  objectives: PlottedObjective[];
}

export interface DeskEvents {
  /** With the console's own time, which a tablet's may be far from. */
  desk: (desk: Desk, nowMs: number) => void;
  readings: (readings: DeskReadings) => void;
  /** All that are up, on connecting and at every change. */
  alarms: (alarms: Alarm[]) => void;
  /** Staff have changed something, so what has been fetched may be stale. */
  changed: () => void;
  /** Only to a screen that watches. */
  plots: (plots: Plot[]) => void;
}

export interface DeskRequests {
  watch: (watching: boolean) => void;
}
