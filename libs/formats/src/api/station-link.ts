// What a station and the console say to each other, around the frames of a mission.
import { z } from 'zod';
import type { ContentFiles } from '../content/content';
import { onAirSchema, type BroadcastSettings, type CameraDirection } from './broadcast';
import { idSchema } from './common';
import type { StationSettings } from './controls';
import { reviewStateSchema, type DebriefOrders, type ReviewCommand } from './debrief';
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
  /** Of its page. A headless station has none. */
  build: z.string().max(200).optional(),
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
  /** The operator's reason, while it is out of service. */
  outOfService: string | null;
}

/** How long a pod's results, a podium or the end of a debrief stay up, whatever egg comes next. */
export const RESULTS_HOLD_SECONDS = 20;

/** The last mission loaded on a station. It lasts until the next egg, or an abort. */
export interface Assignment {
  missionId: number;
  state: MissionState;
  /** The seats whose mechs it masters: one for a pod, many for the bot host, else none. */
  seats: number[];
  /** The final scores, once it has finished. */
  scores: ScoreRow[] | null;
  isVoid: boolean;
  /** What is left of the hold on those scores, for a screen that was not there at the end. */
  holdSeconds: number;
  /** It is paused until the operator says otherwise, rather than until its pods are back. */
  heldByOperator: boolean;
  /** Its pilot has told the operator that they are in the pod. */
  isSeated: boolean;
  /** Its pilot has never finished a mission. False in a trial, and once this one is over. */
  isFirstFlight: boolean;
  /** Its pilot may pick their mech and level. False from the launch on. */
  mayChoose: boolean;
}

/** The first pilot whom the queue has for a pod. */
export interface NextPilot {
  callsign: string;
  /** Until the estimated launch, since a pod's clock may be wrong. Null while it needs the operator. */
  waitMinutes: number | null;
}

/** What became of the pilot whom a pod had in a mission that is going on without that pod. */
export interface Departure {
  callsign: string;
  /** The pod that has their mech. Null when they have been taken out of the mission. */
  movedTo: string | null;
}

/** A paired station's whole situation, sent on connecting and whenever it changes. */
export interface Orders {
  station: StationIdentity;
  assignment: Assignment | null;
  departure: Departure | null;
  /** Its call for help has been heard, and is yet to be answered. */
  helpCalled: boolean;
  next: NextPilot | null;
  settings: StationSettings;
  broadcast: BroadcastSettings;
  debrief: DebriefOrders;
  /** It changes whenever a pack changes the venue's content. */
  contentHash?: string;
  /** The oldest job that waits for it, as the printer. */
  printJobId?: number;
  /** Its build is not the console's. `deferred`: it may first finish the mission that it was in. */
  update?: 'due' | 'deferred';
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

/** What the operator has a station do once. One that is offline misses it. */
export type Signal =
  | { type: 'identify' }
  | { type: 'reload' }
  | { type: 'message'; text: string }
  | { type: 'direct'; direction: CameraDirection }
  | { type: 'review'; command: ReviewCommand };

export type ConsoleMessage =
  | Signal
  | { type: 'pair'; code: string }
  /**
   * Sent before the first orders on a connection that name its mission, and again if it is amended.
   * Its serial comes back in reports, to show which egg they are about.
   */
  | { type: 'egg'; missionId: number; files: MissionFiles; serial?: number }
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
  /** The operator's, for as long as it takes to read. */
  message: string | null;
  isIdentifying: boolean;
  /** Its pilot has called for help, and the console is yet to hear. */
  isCalling: boolean;
  /** Its build is not the console's, and it has nothing on that a reload would cut short. */
  isUpdateDue: boolean;
}

export const MAX_CONTROLS = 12;
export const MAX_CONTROL_NAME_LENGTH = 80;

const controlNamesSchema = z.array(z.string().max(MAX_CONTROL_NAME_LENGTH)).max(MAX_CONTROLS);

/** A station's only message: sent when its state changes, and once a second. */
export const stationReportSchema = stationHealthSchema.omit({ online: true }).extend({
  missionId: idSchema.nullable(),
  fault: z.string().max(500).nullable(),
  /** The fault is its egg's, rather than its picture's. */
  eggRefused: z.boolean().default(false),
  eggSerial: z.number().optional(),
  controls: controlNamesSchema.default([]),
  unplugged: controlNamesSchema.default([]),
  version: z.string().max(40).nullable().default(null),
  onAir: onAirSchema.nullable().default(null),
  review: reviewStateSchema.nullable().default(null),
  isCalling: z.boolean().default(false),
});
export type StationReport = z.infer<typeof stationReportSchema>;
