// What the console and a spectator say to each other. A spectator only chooses what to be sent.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import type { BroadcastSettings } from './broadcast';
import { callsignSchema, idSchema, labelSchema } from './common';
import type { ScoreRow } from './missions';
import type { MissionFiles } from './station-link';

/** The socket.io namespace. */
export const WATCH_NAMESPACE = '/watch';

/** Pages that may be open at once. A venue's own stations are not counted. */
export const MAX_SPECTATORS = 200;

/** The console chooses among the missions that this leaves. */
export const tuningSchema = z.object({
  missionId: idSchema.optional(),
  bayId: idSchema.optional(),
  /** In any case, for an address that someone types. */
  bayName: labelSchema.optional(),
  /** A mission that has this pilot comes before any other. */
  callsign: callsignSchema.optional(),
});
export type Tuning = z.infer<typeof tuningSchema>;

/** The socket's `auth`. */
export const spectatorHelloSchema = z.object({
  wireVersion: z.number(),
  tuning: tuningSchema.catch({}),
  /** The mission that it had on its last connection, to be seen out on this one. */
  watchingId: idSchema.optional(),
  /** A paired station's, or an API token's, as in the HTTP header. */
  authorization: z.string().max(200).optional(),
  /** Most chunks may then come as bare binary messages, which want no answer. */
  takesBare: z.boolean().optional(),
});
export type SpectatorHello = z.infer<typeof spectatorHelloSchema>;

/** `off`: by the operator's switch. `full`: no room for another. `version`: its wire is not ours. */
export type WatchClosure = 'off' | 'full' | 'version';

/** A bay with something to watch. */
export interface BayOnAir {
  id: number;
  name: string;
  /** It stays true after the end, which is for the delayed picture to reveal. */
  isLaunched: boolean;
}

/** All that a spectator is told besides the mission, on connecting and whenever it changes. */
export interface WatchGuide {
  venueName: string;
  closure: WatchClosure | null;
  /** A relay has lost its console for now. What is on air will carry on when it is back. */
  isCutOff: boolean;
  settings: BroadcastSettings;
  bays: BayOnAir[];
  /** What this spectator is being sent. */
  onAir: {
    missionId: number;
    bayId: number | null;
    scores: ScoreRow[] | null;
    isVoid: boolean;
  } | null;
}

/** Comes before a mission's first chunk on each connection, and again if its egg is amended. */
export interface WatchOpening {
  missionId: number;
  /** Chunks are numbered within a stream. A console that restarts begins another. */
  stream: string;
  /** Its egg has no addresses, comments or pages of the venue's own. */
  files: MissionFiles;
}

/** A whole crowd needs an opening at the same moment, so it is packed once, and small. */
export function packOpening(opening: WatchOpening): Uint8Array {
  return gzipSync(strToU8(JSON.stringify(opening)), { level: 1 });
}

export function unpackOpening(bytes: Uint8Array): WatchOpening {
  return JSON.parse(strFromU8(gunzipSync(bytes))) as WatchOpening;
}

/** Each is to be answered once it has been taken in, which is how the console knows a slow reader. */
export interface WatchEvents {
  guide(guide: WatchGuide, answer: () => void): void;
  opening(packed: Uint8Array, answer: () => void): void;
  /**
   * Chunks, back to back. Each is the room's frames: a `pong` with the chunk's number and the room's
   * time, and then either the batches since the last chunk or a snapshot.
   */
  chunks(bytes: Uint8Array, answer: () => void): void;
}

export interface WatchRequests {
  tune(tuning: Tuning): void;
}
