// A mech that has just dropped, for tests of what its HUD makes of it.
import { itemAt, type Level } from '@podbay/formats';
import { HANDS_OFF, Master, World, type Seat } from '@podbay/sim';
import { missionOf, stand } from '@podbay/sim/testing';
import type { Attributes } from './systems';

export interface Dropped {
  world: World;
  seat: Seat;
  attributes: Attributes;
}

const mission = missionOf([{}, { name: 'Viper' }, { name: 'Moth' }]);

/** It faces north from the origin. Seat 1, Viper, is 100 m to its right, and seat 2, Moth, behind it. */
export function dropped(experience: Level): Dropped {
  const seats = mission.seats.map((seat) => ({ ...seat, experience }));
  const world = new World({ ...mission, seats });
  stand(world, 0);
  stand(world, 1, { x: 100 });
  stand(world, 2, { z: 100 });
  const attributes = new Master(world, 0, () => HANDS_OFF).mech?.readAll() ?? {};
  return { world, seat: itemAt(seats, 0), attributes };
}
