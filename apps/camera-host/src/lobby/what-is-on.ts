// The choice of what a lobby screen shows: its own mission, another bay, highlights or a fly-over.
import {
  RESULTS_HOLD_SECONDS,
  type FlyingBay,
  type Lobby,
  type ReelListing,
} from '@podbay/formats';

export type Feature =
  | { kind: 'own' }
  | { kind: 'bay'; bay: FlyingBay }
  | { kind: 'reel'; reel: ReelListing }
  | { kind: 'fly-over' };

export interface Situation extends Pick<Lobby, 'flying' | 'reels'> {
  /** Its own mission, if it has one, and how long ago that finished. */
  own: { finishedSeconds: number | null } | null;
  /** How far behind its mission a picture is. */
  delaySeconds: number;
  /** For how long the console has been out of reach. */
  offlineSeconds: number;
  /** Null when it has just played to its end, or failed. */
  showing: Feature | null;
  /** For how long the bay that is showing has not been among those in flight. */
  landedSeconds: number;
  /** What has lately played to its end or failed, oldest first. */
  shown: readonly Feature[];
}

/** Long enough for pilots to climb out and find it. A live picture cuts it to the usual hold. */
const PODIUM_SECONDS = 45;
/** A console that restarts is back sooner than this, and its missions go on. */
const PATIENCE_SECONDS = 20;

/** It gives `showing` itself for as long as that should stay on. */
export function whatIsOn(situation: Situation): Feature {
  const { showing, flying, shown, landedSeconds, delaySeconds } = situation;
  if (isOwnOnAir(situation)) return showing?.kind === 'own' ? showing : { kind: 'own' };
  if (showing?.kind === 'bay' && landedSeconds < delaySeconds + RESULTS_HOLD_SECONDS)
    return showing;

  // A bay that could not be followed is tried again, but only after something else.
  const last = shown.at(-1);
  const bay = flying.find(
    ({ missionId }) => last?.kind !== 'bay' || last.bay.missionId !== missionId,
  );
  return bay ? { kind: 'bay', bay } : fillerOf(situation);
}

function isOwnOnAir({ own, showing, flying, delaySeconds, offlineSeconds }: Situation): boolean {
  if (!own) return false;
  if (own.finishedSeconds === null) return offlineSeconds < PATIENCE_SECONDS;
  const podiumSeconds = own.finishedSeconds - delaySeconds;
  if (podiumSeconds < RESULTS_HOLD_SECONDS) return true;
  return showing?.kind === 'own' && flying.length === 0 && podiumSeconds < PODIUM_SECONDS;
}

/** Each reel once, newest first, then a fly-over, and round again. */
function fillerOf({ reels, showing, shown }: Situation): Feature {
  const isAmong = (features: readonly Feature[], { missionId }: ReelListing): boolean =>
    features.some((feature) => feature.kind === 'reel' && feature.reel.missionId === missionId);
  // One that is no longer on offer may have been voided.
  if (showing?.kind === 'reel' && reels.some((reel) => isAmong([showing], reel))) return showing;

  const round = shown.slice(shown.findLastIndex(({ kind }) => kind === 'fly-over') + 1);
  const reel = reels.find((each) => !isAmong(round, each));
  if (reel) return { kind: 'reel', reel };
  return showing?.kind === 'fly-over' ? showing : { kind: 'fly-over' };
}
