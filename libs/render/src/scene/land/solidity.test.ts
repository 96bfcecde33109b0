// What is drawn is what is solid, on every shipped map.
import { BARE_MATERIAL, type GameMap, type Solid, type SolidArt } from '@podbay/formats';
import { clamp, Ground, rayToward } from '@podbay/sim';
import { missionOf, SHIPPED_MAPS } from '@podbay/sim/testing';
import { Box3, Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { normalOf, type Facet } from '../geometry/facet';
import { buildShape, type Build } from '../geometry/shape-facets';
import { solidFacets } from '../geometry/solid-facets';
import { buildSolid } from './solid-build';

const TOLERANCE_METRES = 2;
/** Masts, cables and trim that are narrower than this do not look as if they would stop a shot. */
const SUBSTANTIAL_METRES = 1.5;
const OVERHEAD_METRES = 100;
const BARE = { sides: BARE_MATERIAL, top: BARE_MATERIAL };
const STEPS = [-1, 0, 1];
const DIRECTIONS = STEPS.flatMap((x) =>
  STEPS.flatMap((y) => STEPS.map((z) => new Vector3(x, y, z).normalize())),
).filter((direction) => direction.lengthSq() > 0);

type Place = Pick<GameMap, 'extent'> & {
  solids: readonly (Solid & SolidArt)[];
  scenery: GameMap['art']['scenery'];
};

const triangleOf = ({ corners }: Facet): Triangle =>
  new Triangle(...corners.map(({ point }) => point));
const middleOf = (facet: Facet): Vector3 => triangleOf(facet).getMidpoint(new Vector3());
const describePoint = (point: Vector3): string => point.clone().round().toArray().join(' ');

function buildsOf({ solids, scenery }: Place): { name: string; build: Build }[] {
  return [
    ...solids.map((solid) => ({ name: solid.name, build: buildSolid(solid) })),
    { name: 'scenery', build: buildShape(scenery) },
  ];
}

function isInPlay({ x, y, z }: Vector3, extent: number, margin: number): boolean {
  return Math.max(Math.abs(x), Math.abs(z)) < extent - margin && y > margin && y < OVERHEAD_METRES;
}

/** Whether a shot from here, in any direction, would meet a solid within so many metres. */
function isNearSolid(ground: Ground, origin: Vector3, metres: number): boolean {
  return DIRECTIONS.some((direction) => ground.cast({ origin, direction }, metres) < metres);
}

/** Each solid with a face in the open that has nothing drawn near it, and where. */
function unseenSolids(place: Place): string[] {
  const ground = new Ground(place);
  const builds = buildsOf(place).map(({ build }) => build);
  const [closest, reach] = [new Vector3(), new Box3()];

  return (['nearFacets', 'farFacets'] as const).flatMap((level) => {
    const drawn = builds
      .flatMap((build) => [...build.facets, ...build[level]])
      .map(triangleOf)
      .map((face) => ({ face, box: new Box3().setFromPoints([face.a, face.b, face.c]) }));
    return place.solids.flatMap((solid) => {
      const faces = solidFacets(solid, BARE, 14);
      reach.setFromPoints(faces.map(middleOf)).expandByScalar(TOLERANCE_METRES);
      const around = drawn.filter(({ box }) => box.intersectsBox(reach));
      const isDrawn = (point: Vector3): boolean =>
        around.some(
          ({ face, box }) =>
            box.distanceToPoint(point) <= TOLERANCE_METRES &&
            face.closestPointToPoint(point, closest).distanceTo(point) <= TOLERANCE_METRES,
        );
      const bare = faces.find((facet) => {
        const outside = middleOf(facet).addScaledVector(normalOf(facet), 1);
        const isOpen = isInPlay(outside, place.extent, 0) && !isNearSolid(ground, outside, 0.01);
        return isOpen && !isDrawn(middleOf(facet));
      });
      return bare ? [`${solid.name} at ${describePoint(middleOf(bare))} (${level})`] : [];
    });
  });
}

/** Points spread over a facet, or none if it is a sliver. */
function samplesOf(facet: Facet): Vector3[] {
  const triangle = triangleOf(facet);
  const { a, b, c } = triangle;
  const longest = Math.max(a.distanceTo(b), b.distanceTo(c), c.distanceTo(a));
  if (!((2 * triangle.getArea()) / longest >= SUBSTANTIAL_METRES)) return [];
  const steps = clamp(Math.round(longest / 8), 1, 8);
  return Array.from({ length: steps * steps }, (_, cell) => {
    const [u, v] = [((cell % steps) + 1 / 3) / steps, (Math.floor(cell / steps) + 1 / 3) / steps];
    const point = a.clone().multiplyScalar(1 - u - v);
    return u + v < 1 ? [point.addScaledVector(b, u).addScaledVector(c, v)] : [];
  }).flat();
}

/** Each solid, or the scenery, that draws something substantial where nothing is solid. */
function phantoms(place: Place): string[] {
  const ground = new Ground(place);
  return buildsOf(place).flatMap(({ name, build: { facets, nearFacets, farFacets } }) => {
    const stray = [...facets, ...nearFacets, ...farFacets]
      .flatMap(samplesOf)
      .find(
        (point) =>
          isInPlay(point, place.extent, TOLERANCE_METRES) &&
          !isNearSolid(ground, point, TOLERANCE_METRES),
      );
    return stray ? [`${name} at ${describePoint(stray)}`] : [];
  });
}

function placeOf(name: string): Place {
  const { extent, art, targets } = missionOf([{}], { map: name }).map;
  return { extent, solids: [...art.solids, ...targets], scenery: art.scenery };
}

describe.each(SHIPPED_MAPS)('%s', (name) => {
  it('draws each solid out to its faces', () => {
    expect(unseenSolids(placeOf(name))).toEqual([]);
  });

  it('draws nothing substantial where nothing is solid', () => {
    expect(phantoms(placeOf(name))).toEqual([]);
  });
});

describe('a solid', () => {
  const grass = placeOf('grass');
  const trees = grass.solids.filter(({ name }) => name === 'tree0');
  const withTree = (radius: number): Place => ({
    ...grass,
    scenery: null,
    solids: trees.map((tree) => ({ ...tree, radius })),
  });

  it('is found out if it is larger than its object, or smaller', () => {
    expect(unseenSolids(withTree(12))).toContainEqual(expect.stringContaining('tree0'));
    expect(phantoms(withTree(0.5))).toEqual([expect.stringContaining('tree0')]);
  });

  it('of any of the five shapes has its skin where a shot strikes it, facing outward', () => {
    expect(new Set(grass.solids.map(({ shape }) => shape)).size).toBe(5);
    for (const solid of grass.solids) {
      const alone = new Ground({ extent: grass.extent, solids: [solid] });
      for (const facet of solidFacets(solid, BARE, 11)) {
        const middle = middleOf(facet);
        const outside = middle.clone().addScaledVector(normalOf(facet), 5);
        const struck = alone.cast(rayToward(outside, middle), 100);
        expect(Math.abs(struck - 5), solid.name).toBeLessThan(0.8);
      }
    }
  });
});
