// A round flies from its pilot's eye, and has to be seen leaving its gun.
import { itemAt } from '@podbay/formats';
import { viewOf, type Point, type Seat, type Shot, type World } from '@podbay/sim';
import { Vector3 } from 'three';
import { Rig } from './mech/rig';

const offset = new Vector3();

export class Muzzles {
  private readonly rigs: readonly Rig[];

  constructor(seats: readonly Seat[]) {
    this.rigs = seats.map(({ blueprint }) => new Rig(blueprint));
  }

  /** From the eye to the muzzle. A missile has none, since it does start at its rack. */
  offsetOf(world: World, { seat, weapon }: Shot, tick: number): Point | undefined {
    const replicant = world.replicant(seat);
    if (!replicant || weapon.family === 'missile') return undefined;
    const [rig, pose] = [itemAt(this.rigs, seat), replicant.poseAt(tick)];
    rig.pose(pose, replicant.gaitBefore, tick, () => 0);
    const { eye } = viewOf(itemAt(world.mission.seats, seat).blueprint, pose);
    return rig.locate(weapon.site, offset).sub(eye);
  }
}
