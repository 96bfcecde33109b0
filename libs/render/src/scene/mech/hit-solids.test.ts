import { itemAt } from '@podbay/formats';
import { missionOf, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { Box3, Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { allFacets, buildShape } from '../geometry/shape-facets';
import { AT_REST, Rig } from './rig';

const GRID_METRES = 0.37;

/** Level rays along `direction`, over a grid that is bigger than any mech. */
function volley(direction: Vector3): Ray[] {
  const across = new Vector3(direction.z, 0, -direction.x);
  return Array.from({ length: 44 * 36 }, (_, index) => {
    const origin = across.clone().multiplyScalar(((index % 44) - 21.5) * GRID_METRES);
    origin.y = (Math.floor(index / 44) + 0.5) * GRID_METRES;
    return new Ray(origin.addScaledVector(direction, -20), direction);
  });
}

describe.each(SHIPPED_VEHICLES)("the %s's hit solids", (vehicle) => {
  const mech = itemAt(missionOf([{ vehicle }]).seats, 0).blueprint;
  const rig = new Rig(mech);
  rig.pose(AT_REST, null, 0);
  const pieces = mech.art.pieces.map(({ shape, segment }) => {
    const facets = allFacets(buildShape(shape, { frame: itemAt(rig.frames, segment) }));
    const points = facets.flatMap(({ corners }) => corners.map(({ point }) => point));
    return { facets, bounds: new Box3().setFromPoints(points) };
  });

  it.each([
    ['front', new Vector3(0, 0, 1)],
    ['side', new Vector3(1, 0, 0)],
  ])('match what is drawn, from the %s', (_, direction) => {
    const point = new Vector3();
    const shots = volley(direction).map((ray) => ({
      seen: pieces.some(
        ({ facets, bounds }) =>
          ray.intersectsBox(bounds) &&
          facets.some(({ corners: [a, b, c] }) =>
            ray.intersectTriangle(a.point, b.point, c.point, true, point),
          ),
      ),
      struck: mech.hitShapes.some(({ shape }) => shape.cast(ray) < Infinity),
    }));
    const both = shots.filter(({ seen, struck }) => seen && struck).length;
    expect(both / shots.filter(({ seen }) => seen).length).toBeGreaterThan(0.8);
    expect(both / shots.filter(({ struck }) => struck).length).toBeGreaterThan(0.65);
  });

  it('begin with the torso, which holds the eye', () => {
    const { shape, zone } = itemAt(mech.hitShapes, 0);
    expect(itemAt(mech.zones, zone)).toMatchObject({ name: 'torso', vital: true });
    expect(shape.cast({ origin: mech.eye, direction: { x: 0, y: 1, z: 0 } })).toBe(0);
  });
});
