// What a station and the console say to each other, around the frames of a mission.
import { z } from 'zod';
import type { ContentFiles } from '../content/content';
import { idSchema } from './common';
import type { MissionState, ScoreRow } from './missions';
import { STATION_ROLES, stationHealthSchema, type StationRole } from './stations';

/** The socket.io namespace. Messages travel as the event `message`, and frames as `frame`. */
export const STATION_NAMESPACE = '/stations';

/** The event that a station acknowledges, to show that its connection is alive. */
export const ROLL_CALL = 'roll-call';

/** The socket's `auth`. A station makes up its secret, and pairing makes the console trust it. */
export const stationHelloSchema = z.object({
  secret: z.string().min(32).max(128),
  wireVersion: z.number(),
  suggestedRole: z.enum(STATION_ROLES).nullish(),
  /** Its page chose this secret unasked, and would sooner try another than replace a live station. */
  automatic: z.boolean().optional(),
});
export type StationHello = z.infer<typeof stationHelloSchema>;

export interface StationIdentity {
  name: string;
  address: string;
  bayName: string;
  venueName: string;
  /** What its last egg made it, or else its default. */
  role: StationRole;
}

/** The last mission loaded on a station. It lasts until the next egg, or an abort. */
export interface Assignment {
  missionId: number;
  state: MissionState;
  /** The seats whose mechs it masters: one for a pod, many for the bot host, else none. */
  seats: number[];
  /** The final scores, once it has finished. */
  scores: ScoreRow[] | null;
}

/** A paired station's whole situation, sent on connecting and whenever it changes. */
export interface Orders {
  station: StationIdentity;
  assignment: Assignment | null;
  /** The mission that a review station should be showing: its own or its bay's, whichever finished last. */
  debriefMissionId: number | null;
}

/** An egg and the content that it needs, which is all that it takes to fly or replay it. */
export interface MissionFiles {
  egg: string;
  content: ContentFiles;
}

/**
 * `replaced`: the same station connected from another page. `taken`: its hello was automatic, and
 * another page is that station. `version`: its wire is not ours.
 */
export type Dismissal = 'replaced' | 'taken' | 'version';

export type ConsoleMessage =
  | { type: 'pair'; code: string }
  /** Sent once on each connection, before the first orders that name its mission. */
  | { type: 'egg'; missionId: number; files: MissionFiles }
  | { type: 'orders'; orders: Orders }
  | { type: 'dismissed'; reason: Dismissal };

/** What a station's screen has to say about its link. */
export interface StationStatus {
  online: boolean;
  /** Shown while it waits to be accepted. */
  pairingCode: string | null;
  dismissal: Dismissal | null;
  orders: Orders | null;
  /** Why its egg could not be loaded. */
  fault: string | null;
}

/** A station's only message: sent when its state changes, and once a second. */
export const stationReportSchema = stationHealthSchema.omit({ online: true }).extend({
  missionId: idSchema.nullable(),
  fault: z.string().max(500).nullable(),
});
export type StationReport = z.infer<typeof stationReportSchema>;
