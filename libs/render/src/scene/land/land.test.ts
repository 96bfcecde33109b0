import { missionOf } from '@podbay/sim/testing';
import { Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { normalOf, type Facet } from '../geometry/facet';
import { allFacets, buildShape } from '../geometry/shape-facets';

const { map, ground } = missionOf([{}]);
const BODY = { radius: 6, height: 10 };

function middleOf({ corners }: Facet): Vector3 {
  return new Triangle(...corners.map(({ point }) => point)).getMidpoint(new Vector3());
}

describe('grass', () => {
  it('keeps its scenery beyond the boundary, and its markings flat and facing up', () => {
    const scenery = allFacets(buildShape(map.art.scenery)).flatMap(({ corners }) => corners);
    const reaches = scenery.map(({ point }) => Math.max(Math.abs(point.x), Math.abs(point.z)));
    expect(Math.min(...reaches)).toBeGreaterThan(map.extent - 0.01);

    const markings = allFacets(buildShape(map.art.markings));
    expect(markings.every((facet) => middleOf(facet).y === 0)).toBe(true);
    expect(
      markings.filter((facet) => normalOf(facet).y > 0).length / markings.length,
    ).toBeGreaterThan(0.95);
  });

  it('has sixteen drop zones on open ground, and a clear lane from one to two', () => {
    const lane = Array.from({ length: 161 }, (_, step) => ({ x: 0, z: 2 * step - 160 }));
    expect(map.dropZones).toHaveLength(16);
    for (const spot of [...map.dropZones, ...lane]) {
      expect(ground.floorAt(spot)).toBe(0);
      expect(ground.intrusion({ ...spot, y: 0 }, BODY)).toBe(0);
    }
  });

  it.each([
    ['the barrow', { x: 110, z: -235 }, { x: 205, z: -235 }, 20],
    ['the mesa from the east', { x: -130, z: 225 }, { x: -210, z: 225 }, 14],
    ['the mesa from the north', { x: -245, z: 120 }, { x: -245, z: 195 }, 14],
  ])('can be walked up %s', (_, from, to, height) => {
    let feet = { ...from, y: 0 };
    for (let step = 1; step <= 400; step++) {
      const spot = new Vector3(from.x, 0, from.z).lerp({ ...to, y: 0 }, step / 400);
      feet = ground.step(feet, spot, { radius: 3.2, height: 10 }) ?? feet;
    }
    expect(feet).toEqual({ ...to, y: height });
  });
});
