// A mech's health as one figure, for bars and maps.
import { itemAt } from '@podbay/formats';
import { isAlive } from '../referee/rulings';
import type { World } from './world';

/** What is left of the vital zone that is nearest to giving way. */
export function integrityOf(world: World, seat: number): number {
  if (!isAlive(world.latest('standing', seat))) return 0;
  const { zones } = itemAt(world.mission.seats, seat).blueprint;
  return 1 - Math.max(...world.zonesOf(seat).filter((_, zone) => itemAt(zones, zone).vital));
}
