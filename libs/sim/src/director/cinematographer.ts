// Films shot after shot, remembering each take so that the camera glides on from it.
import type { World } from '../world/world';
import type { CameraShot } from './director';
import { filmShot, type Take } from './film';

export class Cinematographer {
  private last: { take: Take; elevation: number } | null = null;

  /** With no shot there is no take, and the next starts afresh. */
  film(world: World, shot: CameraShot | null, tick: number, elevation: number): Take | null {
    const { last } = this;
    // While time stands still a camera cannot glide, so it is put straight at a new height.
    const isLifted = last?.take.tick === tick && last.elevation !== elevation;
    const take = shot && filmShot(world, shot, tick, elevation, isLifted ? null : last?.take);
    this.last = take && { take, elevation };
    return take;
  }
}
