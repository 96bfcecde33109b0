// Chooses a mech's gait, and advances its clip with the ground covered so that feet do not slide.
import {
  clipSeconds,
  clipSpeed,
  type Clip,
  type Drive,
  type Gait,
  type Vehicle,
} from '@podbay/formats';
import { clamp, lerp } from '../maths';
import { SECONDS_PER_TICK } from '../time';
import { strideAfter, type Pose } from '../world/reckon';
import type { Blueprint } from './blueprint';

export type Body = { -readonly [Key in keyof Pose]: Pose[Key] };
export type Limp = 'limpLeft' | 'limpRight' | null;

/** Of the speeds between walking and running. */
const SKINNED_BLEND_SHARE = 0.15;

/** 0 up to walking speed, and 1 from running speed on. */
export function runShare({ walkSpeed, runSpeed }: Drive, speed: number): number {
  return clamp((Math.abs(speed) - walkSpeed) / (runSpeed - walkSpeed), 0, 1);
}

/** The run's part in the blend of the two clips. A model's own slide when blended, so that is brief. */
export function runWeight({ drive, art }: Vehicle, speed: number): number {
  const share = runShare(drive, speed);
  return art.skin ? clamp(0.5 + (share - 0.5) / SKINNED_BLEND_SHARE, 0, 1) : share;
}

/** The strides at which a foot comes down, in whichever clip has most of a mech's gait. */
export function footfallsAt({ footfalls, drive }: Blueprint, pose: Pose): readonly number[] {
  if (pose.gait !== 'walk') return footfalls[pose.gait];
  return runShare(drive, pose.speed) > 0.5 ? footfalls.run : footfalls.walk;
}

export function stepGait(body: Body, blueprint: Blueprint, limp: Limp): void {
  if (body.gait !== 'fall') {
    body.gait = chooseGait(body, limp);
    body.strideRate = strideRateOf(body, blueprint);
  }
  body.stride = strideAfter(body, SECONDS_PER_TICK);
}

export function startFall(body: Body, vehicle: Vehicle): void {
  if (body.gait === 'fall') return;
  Object.assign(body, { gait: 'fall', stride: 0, strideRate: 1 / clipSeconds(vehicle.clips.fall) });
}

/**
 * The key frame, with its fraction, that a stride has reached. In a clip that moves, the stride
 * is a share of the ground that the clip covers, which need not be the same share of its time.
 */
export function frameOfStride(clip: Clip, stride: number): number {
  const { frames } = clip;
  let left = stride * frames.length * Math.abs(clipSpeed(clip));
  if (left === 0) return stride * frames.length;
  let index = 0;
  for (const { speed } of frames) {
    if (left < Math.abs(speed)) return index + left / Math.abs(speed);
    left -= Math.abs(speed);
    index++;
  }
  return index;
}

function chooseGait({ speed, turnRate }: Body, limp: Limp): Exclude<Gait, 'fall'> {
  if (speed > 0) return limp ?? 'walk';
  if (speed < 0) return 'reverse';
  return turnRate === 0 ? 'stand' : 'turn';
}

function strideRateOf({ gait, speed, turnRate }: Body, blueprint: Blueprint): number {
  const { clips, drive, strideMetres } = blueprint;
  if (gait === 'stand') return 1 / clipSeconds(clips.stand);
  if (gait === 'turn') return Math.abs(turnRate) / drive.walkTurnRate / clipSeconds(clips.turn);
  const metres =
    gait === 'walk'
      ? lerp(strideMetres.walk, strideMetres.run, runWeight(blueprint, speed))
      : strideMetres[gait];
  return Math.abs(speed) / metres;
}
