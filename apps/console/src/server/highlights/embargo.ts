// Keeps a stored result off the lobby's screens until no delayed picture can still be showing its mission.
import { MAX_DELAY_SECONDS } from '@podbay/formats';

const EMBARGO_MS = (MAX_DELAY_SECONDS + 3) * 1000;

/** Every mission that had ended by this instant has been seen to its end. */
export function airedUntil(): Date {
  return new Date(Date.now() - EMBARGO_MS);
}
