// The dust that a foot throws out as it comes down, which stays where the foot was.
import { itemAt, type ClipName } from '@podbay/formats';
import { clamp, runShare, type Blueprint, type Presence } from '@podbay/sim';
import { Vector3 } from 'three';
import type { Brush } from './brush';
import { DUST_SKIRT } from './impacts';
import { drawBurst, type Particles } from './particles';
import { locateSites } from './sites';

interface Footfall {
  stride: number;
  /** Where the foot lands, in the mech's own frame. */
  foot: Vector3;
}

const STAMP: Particles = {
  ...DUST_SKIRT,
  count: 6,
  seconds: 0.85,
  throwMetres: 3.4,
  climbMetres: 0.9,
  radii: [0.8, 1.8],
  opacity: 0.6,
};
/** A slower foot raises less, and one that is merely turning raises the least. */
const FULL_SPEED = 12;
const LEAST_SCALE = 0.5;
const UP = new Vector3(0, 1, 0);

const spot = new Vector3();
const found = new WeakMap<Blueprint, Partial<Record<ClipName, readonly Footfall[]>>>();

export function drawFootfalls(brush: Brush, { pose, seat }: Presence): void {
  const { blueprint } = seat;
  const { gait, speed, strideRate, turnRate } = pose;
  if (strideRate <= 0 || gait === 'stand' || gait === 'fall') return;
  const clip = gait === 'walk' && runShare(blueprint.drive, speed) > 0.5 ? 'run' : gait;
  const scale = clamp(Math.abs(speed) / FULL_SPEED, LEAST_SCALE, 1.2);

  for (const { stride, foot } of footfallsIn(blueprint, clip)) {
    const since = ((pose.stride - stride + 1) % 1) / strideRate;
    for (let age = since; age < STAMP.seconds; age += 1 / strideRate) {
      spot.copy(foot).z += speed * age;
      spot
        .applyAxisAngle(UP, pose.heading - (turnRate * age) / 2)
        .add(pose)
        .setY(pose.y + 0.4);
      drawBurst(brush, STAMP, spot, age, seat.index + Math.round(100 * stride), scale);
    }
  }
}

function footfallsIn(blueprint: Blueprint, clip: ClipName): readonly Footfall[] {
  const clips = found.get(blueprint) ?? {};
  found.set(blueprint, clips);
  return (clips[clip] ??= blueprint.footfalls[clip].map((stride, index, all) => {
    const { feet, drive } = blueprint;
    const [gait, speed] = clip === 'run' ? (['walk', drive.runSpeed] as const) : [clip, 0];
    // A clip's footfalls are listed foot by foot.
    const foot = Math.floor((index * feet.length) / all.length);
    return { stride, foot: itemAt(locateSites(blueprint, feet, { gait, stride, speed }), foot) };
  }));
}
