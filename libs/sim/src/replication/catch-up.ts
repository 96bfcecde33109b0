// Where a rebuilt master finds a mech that has stayed in play.
import type { Vehicle } from '@podbay/formats';
import type { Ground } from '../ground/ground';
import { reckon, type Motion, type Pose } from '../world/reckon';
import { HEARTBEAT_TICKS } from './updates';

/**
 * A mech on a straight course says nothing for a second, and its last update is that far behind it.
 * The reckoning is walked a tick at a time, because a master that died told of no wall in its way.
 */
export function catchUp(motion: Motion, tick: number, ground: Ground, body: Vehicle['body']): Pose {
  const pose = reckon(motion, motion.tick);
  const lastTick = Math.min(tick, motion.tick + HEARTBEAT_TICKS);
  for (let next = motion.tick + 1; next <= lastTick; next++) {
    const { x, z, heading, speed, stride } = reckon(motion, next);
    const feet = ground.step(pose, { x, z }, body);
    if (!feet) break;
    Object.assign(pose, feet, { heading, speed, stride });
  }
  return pose;
}
