// A round flies from its pilot's eye, and has to be seen leaving its gun.
import { itemAt } from '@podbay/formats';
import type { Point, Seat, Shot } from '@podbay/sim';
import { Vector3 } from 'three';
import { locateSites } from './effects/sites';

const UP = new Vector3(0, 1, 0);
const offset = new Vector3();

export class Muzzles {
  /** From the eye to each weapon, for each seat. */
  private readonly offsets: readonly (readonly Vector3[])[];

  constructor(seats: readonly Seat[]) {
    this.offsets = seats.map(({ blueprint }) => {
      const sites = blueprint.weapons.map(({ site }) => site);
      return locateSites(blueprint, sites).map((muzzle) => muzzle.sub(blueprint.eye));
    });
  }

  /** From the eye to the muzzle, as they were when it fired. A missile does start at its rack. */
  offsetOf({ seat, weapon, path }: Shot): Point | undefined {
    if (weapon.family === 'missile') return undefined;
    const launch = itemAt(path, 0);
    const yaw = Math.atan2(launch.velocityX, launch.velocityZ) + (weapon.facesRear ? 0 : Math.PI);
    return offset.copy(itemAt(itemAt(this.offsets, seat), launch.weapon)).applyAxisAngle(UP, yaw);
  }
}
