// The establishing shot of a map, for when there is no mech to follow.
import { itemAt, type GameMap } from '@podbay/formats';
import { bearing, DEGREE, groundDistance } from '../maths';
import { keptClear } from './airspace';
import { placeAround } from './framing';
import { viewFrom, type CameraView } from './ship';

const ELEVATION = 11 * DEGREE;
/** Square on to a map, its symmetry looks flat. */
const SKEW = 32 * DEGREE;
const MIN_RANGE_METRES = 120;

/** Looks across the ground that the drop zones enclose, from a little beyond them. */
export function surveyOf(map: GameMap): CameraView {
  const { dropZones } = map;
  const mean = (axis: 'x' | 'z'): number =>
    dropZones.reduce((sum, zone) => sum + zone[axis], 0) / dropZones.length;
  const middle = keptClear(map, { x: mean('x'), y: 15, z: mean('z') });
  const reach = Math.max(...dropZones.map((zone) => groundDistance(zone, middle)));
  const yaw = bearing(itemAt(dropZones, 0), middle) + SKEW;
  const eye = placeAround(middle, yaw, ELEVATION, Math.max(MIN_RANGE_METRES, 1.25 * reach));
  return viewFrom(keptClear(map, eye), middle);
}
