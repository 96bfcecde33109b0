// Picks the zone for a hit that was not aimed: a layer, then a slice, then one weighted draw.
import { itemAt } from '@podbay/formats';
import { draw } from '../random';
import type { Chassis } from './chassis';

/** `direction` is where the hit comes from, leftward from the legs' heading. */
export function drawZone(
  { blueprint, body, random }: Chassis,
  direction: number,
  height: number,
): number {
  const { hitTable } = blueprint;
  const { slices, twists } =
    hitTable.findLast(({ fromHeight }) => fromHeight <= height) ?? itemAt(hitTable, 0);
  const turns = (direction - (twists ? body.twist : 0)) / (2 * Math.PI);
  const slice = Math.round((turns - Math.floor(turns)) * slices.length) % slices.length;
  return draw(random, itemAt(slices, slice)).zone;
}
