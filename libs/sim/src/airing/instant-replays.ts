// Plays the instant replays that a director offers, in slow motion, while the mission goes on.
import type { LogFrame } from '@podbay/formats';
import type { CameraShot, Kill, Replay } from '../director/director';
import { USUAL_SHOT_TICKS } from '../director/foresight';
import { toSeconds, toTicks } from '../time';
import { World } from '../world/world';
import { Tape } from './tape';

/** An instant replay, at one moment of it. */
export interface InstantReplay {
  kill: Kill;
  /** A world of its own, at a tick that has passed. */
  world: World;
  tick: number;
  shot: CameraShot;
  /** Mission seconds for each second on screen. */
  speed: number;
  /** How long it has been on screen, and how long it has left there. */
  elapsedSeconds: number;
  remainingSeconds: number;
}

const SPEED = 0.5;
const RUN_UP_TICKS = toTicks(1.3);
/** When the director wants the picture back early, a replay has this long to get off. */
const NOTICE_TICKS = toTicks(0.3);

interface Showing {
  world: World;
  /** Those that its world is yet to take, last first. */
  frames: LogFrame[];
  startTick: number;
}

export class InstantReplays {
  readonly tape = new Tape();
  private showing: Showing | null = null;
  private lastOffer: Replay | undefined;

  /** `world`, `tick` and `shot` are those of the picture that a replay would cover. */
  play(
    offer: Replay | undefined,
    world: World,
    tick: number,
    shot: CameraShot | null,
  ): InstantReplay | null {
    if (offer && offer !== this.lastOffer) this.showing = this.cue(offer, world);
    this.lastOffer = offer;
    const { showing } = this;
    if (!offer || !showing) return null;

    const untilTick = world.movingTick(endOf(offer, shot));
    if (tick < offer.fromTick || tick >= untilTick) return (this.showing = null);
    const replayTick = showing.startTick + (tick - offer.fromTick) * SPEED;
    wind(showing, replayTick);
    return {
      kill: offer.kill,
      world: showing.world,
      tick: replayTick,
      shot: offer.shot,
      speed: SPEED,
      elapsedSeconds: toSeconds(tick - offer.fromTick),
      remainingSeconds: toSeconds(untilTick - tick),
    };
  }

  /** Takes off the replay that is on, if one is. */
  stop(): void {
    this.showing = null;
  }

  private cue(offer: Replay, { mission }: World): Showing | null {
    const startTick = Math.max(offer.shot.fromTick, offer.kill.tick - RUN_UP_TICKS);
    const frames = this.tape.from(startTick)?.reverse();
    return frames ? { world: new World(mission), frames, startTick } : null;
  }
}

/** It takes the place of a whole shot, since what was left of one would be too short to follow. */
function endOf(offer: Replay, shot: CameraShot | null): number {
  const cutTick = shot && shot.fromTick > offer.fromTick ? shot.fromTick : Infinity;
  const wantedBackTick = Math.max(offer.untilTick, cutTick + NOTICE_TICKS);
  return Math.min(offer.fromTick + USUAL_SHOT_TICKS, wantedBackTick);
}

function wind({ world, frames }: Showing, tick: number): void {
  for (let next = frames.at(-1); next && next.tick <= tick; next = frames.at(-1)) {
    world.receive(next);
    frames.pop();
  }
}
