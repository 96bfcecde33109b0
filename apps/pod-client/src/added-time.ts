// Notices when the operator puts the end of the mission off, so that the cockpit can say so.
import type { Situation } from './situation';

const NOTICE_SECONDS = 6;

export interface AddedTime {
  seconds: number;
  /** On the mission clock, so that time added in a pause is still shown when it resumes. */
  untilSeconds: number;
}

type Clock = Pick<Situation, 'lengthSeconds' | 'elapsedSeconds'>;

/** What to show after the clock has gone from `before` to `now`. Additions in a row add up. */
export function addedTime(shown: AddedTime | null, before: Clock, now: Clock): AddedTime | null {
  const seconds = now.lengthSeconds - before.lengthSeconds;
  if (seconds > 0) {
    return {
      seconds: seconds + (shown?.seconds ?? 0),
      untilSeconds: now.elapsedSeconds + NOTICE_SECONDS,
    };
  }
  return shown && seconds === 0 && now.elapsedSeconds < shown.untilSeconds ? shown : null;
}
