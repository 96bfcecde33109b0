// What a station's screen tells the station that runs behind it.
import type { AudioState, Encoder, OnAir, RoomState } from '@podbay/formats';

export interface ScreenReport {
  /** The mission that it is ready to draw. */
  missionId: number | null;
  fault: string | null;
  /** The fingerprint of that mission's assets, once they are all in. */
  assetsHeld: string;
  /** Why they are not, when that is worth the operator's notice. */
  assetFault: string | null;
  framesPerSecond: number | null;
  /** It is doing what may block a sound page for seconds, such as building a scene. */
  isStrained: boolean;
  audio: AudioState;
  controls: string[];
  /** The controls that it had, and has lost. */
  unplugged: string[];
  version: string | null;
  /** It has a debrief on, or one waiting, which a change of role would cut short. */
  isDebriefing: boolean;
  /** How far its picture runs behind the mission, and so how much later it shows the results. */
  delaySeconds: number;
  /** Null unless it is a camera ship with a mission on. */
  onAir: OnAir | null;
  /** Null unless it is a review station. */
  review: RoomState | null;
  /** What a review station can make a tape as. */
  encoder: Encoder | null;
}

export const BLANK_SCREEN: ScreenReport = {
  missionId: null,
  fault: null,
  assetsHeld: '',
  assetFault: null,
  framesPerSecond: null,
  isStrained: false,
  audio: 'none',
  controls: [],
  unplugged: [],
  version: null,
  isDebriefing: false,
  delaySeconds: 0,
  onAir: null,
  review: null,
  encoder: null,
};
