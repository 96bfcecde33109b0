import { itemAt } from '@podbay/formats';
import { missionOf, SHIPPED_CONTENT, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import type { Facet } from '../geometry/facet';
import { allFacets, buildShape } from '../geometry/shape-facets';
import { liveryOf } from './livery';
import { buildModel, PAINTS, type Level } from './model';
import { plated } from './plating';

function areaOf(facets: readonly Facet[]): number {
  return facets.reduce(
    (sum, { corners: [a, b, c] }) => sum + new Triangle(a.point, b.point, c.point).getArea(),
    0,
  );
}

describe.each(SHIPPED_VEHICLES)("the %s's model", (vehicle) => {
  const { seats } = missionOf([{ vehicle, badge: 'ring', patch: 'twin' }]);
  const seat = itemAt(seats, 0);
  const { geometry, near, far } = buildModel(seat.blueprint);

  function verticesOf({ start, count }: Level): { tags: Vector3; emissive: Vector3 }[] {
    const read = (name: string, vertex: number): Vector3 =>
      new Vector3().fromBufferAttribute(geometry.getAttribute(name), start + vertex);
    return Array.from({ length: count }, (_, vertex) => ({
      tags: read('tags', vertex),
      emissive: read('emissive', vertex),
    }));
  }

  it('is whole, within its budget, and much lighter from afar', () => {
    for (const { array } of Object.values(geometry.attributes)) {
      expect(array.every(Number.isFinite)).toBe(true);
    }
    expect(near.count / 3).toBeLessThan(5500);
    expect(far.count / 3).toBeLessThan(1500);
  });

  it('has places for the colour, the badge and the team, even from afar, and for the patch', () => {
    const { x: badge, y: patch } = liveryOf(seat).insignia;
    const vertices = verticesOf(far);
    expect(vertices.some(({ tags }) => tags.y === PAINTS.color)).toBe(true);
    expect(vertices.some(({ tags }) => tags.z === badge)).toBe(true);
    expect(vertices.some(({ tags, emissive }) => tags.y > 0 && emissive.x > 0)).toBe(true);
    expect(verticesOf(near).some(({ tags }) => tags.z === patch)).toBe(true);
  });

  it('is cut into plates that cover just what its faces did', () => {
    for (const { shape } of seat.blueprint.art.pieces) {
      const facets = allFacets(buildShape(shape));
      expect(areaOf(plated(facets)) / areaOf(facets)).toBeCloseTo(1, 2);
    }
    expect(geometry.getAttribute('margins').array.some((metres) => metres < 1e-4)).toBe(true);
  });
});

describe("a mech's art", () => {
  it.each([
    ['warden.skl', 'Object=pelvis', 'Object=hips', 'unknown shape "hips"'],
    [
      'warden.dzm',
      'state=0.5 mech:scorched',
      'state=2 mech:soot',
      'state: expected a damage level',
    ],
    ['warden.dzm', 'state=0 mech:soot', 'state=0 mech:ash', 'mech.mat has no material "ash"'],
    ['warden.dzm', 'lose=jointlshoulder', 'lose=elbow', 'unknown lose "elbow"'],
    ['warden.mod', 'gunJoints=jointlgun', 'gunJoints=cannon', 'unknown gunJoints "cannon"'],
  ])('is refused at load for a fault in %s: %s', (file, sound, faulty, reason) => {
    const text = SHIPPED_CONTENT[file] ?? '';
    const line = text.split('\n').findIndex((each) => each.startsWith(sound)) + 1;
    const content = { ...SHIPPED_CONTENT, [file]: text.replace(sound, faulty) };
    expect(() => missionOf([{}], {}, content)).toThrow(`${file}:${line}: ${reason}`);
  });
});
