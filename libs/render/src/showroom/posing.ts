// Plays one of a mech's clips, as the motion that its master would report.
import { clipSeconds, clipSpeed, type ClipName } from '@podbay/formats';
import { toTicks, wrapAngle, type Blueprint, type Motion } from '@podbay/sim';
import { SETTLED_TICK, SITTER } from '../pictures/made-up';
import { AT_REST } from '../scene/mech/rig';
import { SQUARE_METRES } from './floor';

/** A fallen mech lies for this long before it falls again. */
const LYING_SECONDS = 1;

/** The mech covers ground at the clip's own speed, so a foot that slides is seen to. */
export function motionIn(blueprint: Blueprint, name: ClipName, seconds: number): Motion {
  const clip = blueprint.clips[name];
  const length = clipSeconds(clip);
  const isFall = name === 'fall';
  const speed = isFall ? 0 : clipSpeed(clip);
  const turnRate = name === 'turn' ? blueprint.drive.walkTurnRate : 0;
  return {
    kind: 'motion',
    tick: SETTLED_TICK + toTicks(seconds),
    ...SITTER,
    ...AT_REST,
    z: -(speed * seconds) % SQUARE_METRES,
    heading: wrapAngle(turnRate * seconds),
    speed,
    targetSpeed: speed,
    turnRate,
    // A walk that is fast enough is all run.
    gait: name === 'run' ? 'walk' : name,
    stride: Math.min(1, (seconds % (length + (isFall ? LYING_SECONDS : 0))) / length),
    strideRate: 1 / length,
  };
}
