import { itemAt, type Vehicle } from '@podbay/formats';
import { DEGREE } from '@podbay/sim';
import { missionOf, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { Box3, Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { buildShape } from '../geometry/shape-facets';
import { AT_REST, Rig } from './rig';

/** At 300 m, in a view of 60 degrees that is 720 pixels high. */
const PIXEL_METRES = (2 * 300 * Math.tan(30 * DEGREE)) / 720;
const MECHS = missionOf(SHIPPED_VEHICLES.map((vehicle) => ({ vehicle }))).seats.map(
  ({ blueprint }) => blueprint,
);

/** The pixels that its far geometry covers. With `pixelsTall`, it is scaled to that height. */
function outlineOf(mech: Vehicle, heading: number, pixelsTall?: number): Set<string> {
  const rig = new Rig(mech);
  rig.pose({ ...AT_REST, heading }, null, 0);
  const pixelMetres = pixelsTall ? mech.body.height / pixelsTall : PIXEL_METRES;
  const [pixels, pixel] = [new Set<string>(), new Vector3()];

  for (const { shape, segment } of mech.art.pieces) {
    const { facets, farFacets } = buildShape(shape, { frame: itemAt(rig.frames, segment) });
    for (const { corners } of [...facets, ...farFacets]) {
      const points = corners.map(({ point }) => point.clone().setZ(0).divideScalar(pixelMetres));
      const triangle = new Triangle().setFromPointsAndIndices(points, 0, 1, 2);
      const { min, max } = new Box3().setFromPoints(points);
      for (let x = Math.floor(min.x); x < max.x; x++) {
        for (let y = Math.floor(min.y); y < max.y; y++) {
          if (triangle.containsPoint(pixel.set(x + 0.5, y + 0.5, 0))) pixels.add(`${x} ${y}`);
        }
      }
    }
  }
  return pixels;
}

/** The most that any two have in common, as a share of what either covers. */
function worstOverlap(outlines: readonly Set<string>[]): number {
  const overlaps = outlines.flatMap((one, index) =>
    outlines.slice(0, index).map((other) => {
      const shared = [...one].filter((pixel) => other.has(pixel)).length;
      return shared / (one.size + other.size - shared);
    }),
  );
  return Math.max(...overlaps);
}

// From a quarter the gaps between arms and body close, and outlines have more in common.
describe.each([
  ['front', 180, 0.66],
  ['left quarter', 135, 0.7],
  ['right quarter', 225, 0.7],
  ['side', 90, 0.66],
])('the outlines of the mechs at 300 m, from the %s', (_, degrees, mostOverlap) => {
  it('differ in a good share of their pixels', () => {
    const outlines = MECHS.map((mech) => outlineOf(mech, degrees * DEGREE));
    for (const { size } of outlines) expect(size).toBeGreaterThan(50);
    expect(worstOverlap(outlines)).toBeLessThan(mostOverlap);
  });

  it('differ in shape, and not only in size', () => {
    const outlines = MECHS.map((mech) => outlineOf(mech, degrees * DEGREE, 21));
    expect(worstOverlap(outlines)).toBeLessThan(0.75);
  });
});
