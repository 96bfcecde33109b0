// Where a mech's feet and muzzles are in its own frame, for effects that are drawn apart from it.
import type { Gait } from '@podbay/formats';
import { motionOfDrop, reckon, type Blueprint, type Motion } from '@podbay/sim';
import { Vector3 } from 'three';
import { Rig } from '../mech/rig';

export const STANDING: Motion = motionOfDrop({
  kind: 'drop',
  tick: 0,
  seat: 0,
  life: 0,
  x: 0,
  y: 0,
  z: 0,
  heading: 0,
});

/** Not for every frame: it poses a whole skeleton. */
export function locateSites(
  blueprint: Blueprint,
  sites: readonly number[],
  moving?: { gait: Gait; stride: number; speed: number },
): Vector3[] {
  const rig = new Rig(blueprint);
  rig.pose(reckon({ ...STANDING, ...moving }, 0), null, 0);
  return sites.map((site) => rig.locate(site, new Vector3()));
}
