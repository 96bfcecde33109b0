// What a reel sounds like at any time: the mission, from where its camera is.
import { toSeconds, type Phase, type Reel, type ReelPicture } from '@podbay/sim';
import type { Moment } from '../overlay/captions';
import type { Hearing } from '../sound/hearing';

const HORN_SECONDS = 3;

/** It brings the reel's playback to that time. */
export function hearingOf(reel: Reel, seconds: number): Hearing {
  const picture = reel.pictureAt(seconds);
  const { view, subject, speed } = picture;
  const listener = { ...view, seat: subject };
  return {
    ...momentOf(reel, picture),
    world: reel.playback.world,
    speed,
    listener,
    instruments: null,
  };
}

export function momentOf({ playback }: Reel, picture: ReelPicture): Moment {
  const { tick } = picture;
  const remainingSeconds = toSeconds(playback.endTick - tick);
  const clock = { elapsedSeconds: toSeconds(tick), remainingSeconds, countdownSeconds: 0 };
  return { tick, phase: phaseOf(picture), clock };
}

/** The last card has the closing horn, and then the map's own sound, as before a launch. */
function phaseOf({ segment, elapsedSeconds }: ReelPicture): Phase {
  if (!('result' in segment)) return 'running';
  return segment.result.isFinal && elapsedSeconds < HORN_SECONDS ? 'ending' : 'countdown';
}
