// What the console pushes to operators' screens.
import type { MissionView } from './missions';
import type { Bay, Pairing, Station } from './stations';

/** The socket.io namespace. It takes the operator's session, or `auth: { token }`. */
export const DESK_NAMESPACE = '/desk';

/** Sent whole on connecting and whenever it changes, so a screen never has to catch up. */
export interface Desk {
  bays: Bay[];
  stations: Station[];
  pairings: Pairing[];
  /** Every mission that is neither finished nor aborted, the next to fly first. */
  missions: MissionView[];
  /** The last mission to finish. */
  latest: MissionView | null;
}

export interface DeskEvents {
  desk: (desk: Desk) => void;
}
