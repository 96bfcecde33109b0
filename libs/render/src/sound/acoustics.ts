// How a cue reaches the listener: its distance curve, its Doppler shift, and the air's low-pass.
import { NATURAL_NOTE } from '@podbay/formats';
import { clamp, distance, scaled, subtract, turned, type Point } from '@podbay/sim';
import { STILL, type Cue, type Hearing } from './hearing';
import { velocityOf } from './sources';

const SPEED_OF_SOUND = 343;
/** Missiles come near the speed of sound, where the true shift has no limit. */
const MAX_CLOSING_SPEED = SPEED_OF_SOUND / 2;
const ROLL_OFF = 1.15;
const OPEN_HERTZ = 16_000;
/** The low-pass has closed by an octave at this distance. */
const DULLING_METRES = 130;
/** What is straight behind keeps this share of its cutoff, so that two speakers can hint at it. */
const BEHIND_SHARE = 0.55;
/** Slow motion drops the pitch, and fast forward raises it, but only so far. */
const PITCH_BY_SPEED = { least: 0.5, most: 1.2 };

export interface Ears {
  eye: Point;
  yaw: number;
  velocity: Point;
  /** What the playback's speed does to every pitch. */
  rate: number;
}

/** How one voice should sound at this moment. */
export interface Mix {
  gain: number;
  /** 1 is the natural pitch. */
  rate: number;
  /** From -1, left, to 1. */
  pan: number;
  /** Null for a cockpit sound. The direction is in the listener's frame, and of length 1 or less. */
  outside: { direction: Point; cutoffHertz: number } | null;
}

export function earsOf({ world, tick, listener, speed }: Hearing): Ears {
  const mech = world.mechsAt(tick).find(({ seat }) => seat.index === listener.seat);
  return {
    eye: listener.eye,
    yaw: listener.yaw,
    velocity: mech ? velocityOf(mech.pose) : STILL,
    rate: clamp(Math.sqrt(speed), PITCH_BY_SPEED.least, PITCH_BY_SPEED.most),
  };
}

export function mixOf({ binding, volume, note, place }: Cue, ears: Ears): Mix {
  const [gain, rate] = [volume ** 2, ears.rate * 2 ** ((note - NATURAL_NOTE) / 12)];
  if (typeof place === 'number') return { gain, rate, pan: place, outside: null };

  const metres = distance(place.position, ears.eye);
  const toward = scaled(subtract(place.position, ears.eye), 1 / Math.max(1, metres));
  const along = ({ x, y, z }: Point): number =>
    clamp(x * toward.x + y * toward.y + z * toward.z, -MAX_CLOSING_SPEED, MAX_CLOSING_SPEED);
  const direction = turned(toward, -ears.yaw);
  const shade = 1 - (1 - BEHIND_SHARE) * Math.max(0, direction.z);
  return {
    gain: gain * Math.min(1, binding.reachMetres / metres) ** ROLL_OFF,
    rate:
      (rate * (SPEED_OF_SOUND + along(ears.velocity))) / (SPEED_OF_SOUND + along(place.velocity)),
    // Nothing outside is heard by one ear alone.
    pan: 0.8 * direction.x,
    outside: {
      direction,
      cutoffHertz: (shade * OPEN_HERTZ) / (1 + (metres / DULLING_METRES) ** 1.5),
    },
  };
}
