// Whether a mech that counts as in the picture is half hidden all the same, by a wall or by props.
import type { GameMap } from '@podbay/formats';
import type { Ground } from '../ground/ground';
import { ahead, bearing, type Point } from '../maths';
import { centreOf } from '../mech/sight';
import { clutterOf } from '../trackside/perches';
import type { Presence } from '../world/world';

/** As shares of its height. */
const KNEE = 0.25;
const SHOULDER = 0.3;

const clutters = new WeakMap<GameMap, Ground>();

/** It takes no notice of which props have been crushed. */
export function isHalfHidden(
  map: GameMap,
  eye: Point,
  mech: Pick<Presence, 'pose' | 'seat'>,
): boolean {
  const clutter = clutters.get(map) ?? clutterOf(map);
  clutters.set(map, clutter);
  const { height } = mech.seat.blueprint.body;
  const centre = centreOf(mech);
  const across = bearing(eye, centre) + Math.PI / 2;
  const shoulders = [1, -1].map((side) => ({
    ...centre,
    ...ahead(centre, across, side * SHOULDER * height),
  }));
  const knees = { ...centre, y: mech.pose.y + KNEE * height };
  return [knees, ...shoulders].filter((part) => !clutter.canSee(eye, part)).length >= 2;
}
