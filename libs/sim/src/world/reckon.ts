// Dead reckoning: where a mech is, given its last update. Masters, replicants and playback all use
// this one function, so it is part of the spool format.
import type { Packet } from '@podbay/formats';
import { clamp, moveToward, wrapAngle } from '../maths';
import { toSeconds } from '../time';

export type Motion = Packet<'motion'>;
/** A mech's place and bearing at an instant, and how they are changing. */
export type Pose = Omit<Motion, 'kind' | 'tick' | 'seat' | 'life'>;

/** A master speaks once a second, so a mech that is reckoned for longer has lost its master. */
export const MAX_AHEAD_SECONDS = 1.5;
/** A reader's clock can be a little behind the sender's. */
const MAX_BEHIND_SECONDS = 0.25;

export function reckon(motion: Motion, tick: number, aheadSeconds = MAX_AHEAD_SECONDS): Pose {
  const seconds = clamp(toSeconds(tick - motion.tick), -MAX_BEHIND_SECONDS, aheadSeconds);
  const speed = moveToward(
    motion.speed,
    motion.targetSpeed,
    motion.acceleration * Math.max(0, seconds),
  );
  const gaining = speed === motion.speed ? 0 : Math.abs(speed - motion.speed) / motion.acceleration;
  const metres = speed * seconds - ((speed - motion.speed) * gaining) / 2;

  // Along the chord of the arc that it is turning through.
  const halfTurn = (motion.turnRate * seconds) / 2;
  const chord = halfTurn === 0 ? metres : (metres * Math.sin(halfTurn)) / halfTurn;
  const course = motion.heading + halfTurn;

  return {
    x: motion.x - Math.sin(course) * chord,
    y: motion.y + motion.climbRate * seconds,
    z: motion.z - Math.cos(course) * chord,
    heading: wrapAngle(motion.heading + 2 * halfTurn),
    speed,
    targetSpeed: motion.targetSpeed,
    acceleration: motion.acceleration,
    climbRate: motion.climbRate,
    turnRate: motion.turnRate,
    twist: motion.twist + motion.twistRate * seconds,
    twistRate: motion.twistRate,
    elevation: motion.elevation + motion.elevationRate * seconds,
    elevationRate: motion.elevationRate,
    gait: motion.gait,
    stride: strideAfter(motion, seconds),
    strideRate: motion.strideRate,
    look: motion.look,
  };
}

/** Every clip loops, but for the fall. */
export function strideAfter({ gait, stride, strideRate }: Pose, seconds: number): number {
  const moved = stride + strideRate * seconds;
  return gait === 'fall' ? clamp(moved, 0, 1) : moved - Math.floor(moved);
}

export const AT_REST = {
  speed: 0,
  targetSpeed: 0,
  climbRate: 0,
  turnRate: 0,
  twistRate: 0,
  elevationRate: 0,
  strideRate: 0,
} as const;

/** A mech as it arrives, before its master has said anything. */
export function motionOfDrop({ tick, seat, life, x, y, z, heading }: Packet<'drop'>): Motion {
  // Spelt out in the table's order: with a shape of its own it would slow every later `reckon`.
  return {
    kind: 'motion',
    tick,
    seat,
    life,
    x,
    y,
    z,
    heading,
    speed: 0,
    targetSpeed: 0,
    acceleration: 0,
    climbRate: 0,
    turnRate: 0,
    twist: 0,
    twistRate: 0,
    elevation: 0,
    elevationRate: 0,
    gait: 'stand',
    stride: 0,
    strideRate: 0,
    look: 'forward',
  };
}
