// What sound is handed, and what its layers pass to each other.
import type { SoundBinding } from '@podbay/formats';
import type { AttributeValue, Point, View, World } from '@podbay/sim';
import type { Moment } from '../overlay/captions';

export type Facts = Readonly<Record<string, AttributeValue>>;

/** A world at an instant, and who is listening to it. */
export interface Hearing extends Moment {
  world: World;
  /** Mission seconds for each second heard: 1 live, and 0 for a replay that is paused. */
  speed: number;
  /** The ears are where the lens is, and travel with the mech in `seat`. */
  listener: View & { seat: number | null };
  /** The attributes of that mech, for a listener who is inside it. */
  instruments: Facts | null;
}

/** Where a sound is. Its velocity is in metres a second. */
export interface Emitter {
  position: Point;
  velocity: Point;
}

/** Something that can make sounds. */
export interface Source {
  /** Tells it from every other, for as long as it lasts. */
  id: string;
  bindings: readonly SoundBinding[];
  facts: Facts;
  /** A number is a pan: the source is part of the listener's own mech, or is nowhere. */
  place: Emitter | number;
}

/** A source that lasts an instant. */
export interface Happening extends Source {
  tick: number;
}

/** One thing that should sound. */
export interface Cue {
  /** A held cue is given at every step for as long as it lasts, under the same key. */
  key: string | null;
  binding: SoundBinding;
  note: number;
  /** From 0 to 1. */
  volume: number;
  place: Emitter | number;
  delaySeconds: number;
}

export const STILL: Point = { x: 0, y: 0, z: 0 };
