// What every director is: something that hears a feed, and says which shot is on at a tick.
import type { LogFrame, TracksideCamera } from '@podbay/formats';
import type { Mission } from '../mission/mission';
import type { World } from '../world/world';
import type { Direction } from './classic';

export interface Director {
  /** Each frame as it arrives, which is ahead of the picture by the feed's delay. */
  hear(frame: LogFrame): void;
  /** A live feed has got only this far, which after a pause or a join is less than its delay ahead. */
  hearTime(tick: number): void;
  /** The feed has stopped at this tick, whatever the schedule said. */
  hearEnd(tick: number): void;
  /** The same mission, with more seats. */
  seatLatecomers(mission: Mission): void;
  /** `world` and `tick` are the picture's. It is the same object until the next cut. */
  shotAt(world: World, tick: number): CameraShot | null;
  /** Those that it has offered so far. */
  readonly replays: readonly Replay[];
}

export type CameraShot = ClassicShot | ForesightShot;
export type ForesightShot = FlownShot | TracksideShot;

interface ShotOf<Kind extends string> {
  kind: Kind;
  /** The seat that is on camera. */
  subject: number;
  fromTick: number;
}

export interface ClassicShot extends ShotOf<'classic'> {
  direction: Direction;
}

export interface FlownShot extends ShotOf<'chase' | 'shoulder' | 'orbit' | 'wide'> {
  /** It stays on this one mech, or its wreck. */
  life: number;
  /** Whom the subject is fighting. */
  foe: number | null;
  /** Which shoulder it looks past, or which way it goes round. */
  side: 1 | -1;
  /** The way from the subject to its fight as the shot opens. */
  openingYaw: number;
}

export interface TracksideShot extends ShotOf<'trackside'> {
  life: number;
  camera: TracksideCamera;
}

export interface Kill {
  tick: number;
  victim: number;
  life: number;
  killer: number | null;
}

/** A kill that was missed, offered over the live picture during a lull. */
export interface Replay {
  kill: Kill;
  /** When it would be on screen. */
  fromTick: number;
  untilTick: number;
  /** It plays from this shot's own `fromTick`. */
  shot: ForesightShot;
}
