// What is drawn is what is solid, on every shipped map.
import { BARE_MATERIAL, itemAt, type GameMap, type Solid, type SolidArt } from '@podbay/formats';
import { clamp, Ground, rayToward } from '@podbay/sim';
import { missionOf, SHIPPED_MAPS } from '@podbay/sim/testing';
import { Triangle, Vector3 } from 'three';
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
const UP = new Vector3(0, 1, 0);
const [face, closest] = [new Triangle(), new Vector3()];

type Place = Pick<GameMap, 'extent'> & {
  solids: readonly (Solid & SolidArt)[];
  scenery: GameMap['art']['scenery'];
};

interface Named {
  name: string;
  build: Build;
}

const triangleOf = ({ corners }: Facet): Triangle =>
  new Triangle(...corners.map(({ point }) => point));
const middleOf = (facet: Facet): Vector3 => triangleOf(facet).getMidpoint(new Vector3());
const describePoint = (point: Vector3): string => point.clone().round().toArray().join(' ');

function buildsOf({ solids, scenery }: Place): Named[] {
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

/** A shot from inside a solid meets it at once. */
function isInside(ground: Ground, origin: Vector3): boolean {
  return ground.cast({ origin, direction: UP }, 1) === 0;
}

function comesNear(facets: readonly Facet[], point: Vector3): boolean {
  return facets.some(({ corners: [a, b, c] }) => {
    face.set(a.point, b.point, c.point).closestPointToPoint(point, closest);
    return closest.distanceTo(point) <= TOLERANCE_METRES;
  });
}

/** Each solid with a face in the open that has nothing drawn near it, at both levels of detail. */
function unseenSolids(place: Place, named = buildsOf(place)): string[] {
  const ground = new Ground(place);
  const builds = named.map(({ build }) => build);

  return place.solids.flatMap((solid, index) => {
    // Its own build nearly always draws it, and so is asked first.
    const asked = [itemAt(builds, index), ...builds];
    const isDrawn = (point: Vector3, level: 'nearFacets' | 'farFacets'): boolean =>
      asked.some((build) => comesNear(build.facets, point) || comesNear(build[level], point));
    const bare = solidFacets(solid, BARE, 14).find((facet) => {
      const middle = middleOf(facet);
      const outside = middle.clone().add(normalOf(facet));
      const isOpen = isInPlay(outside, place.extent, 0) && !isInside(ground, outside);
      return isOpen && !(isDrawn(middle, 'nearFacets') && isDrawn(middle, 'farFacets'));
    });
    return bare ? [`${solid.name} at ${describePoint(middleOf(bare))}`] : [];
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
function phantoms(place: Place, named = buildsOf(place)): string[] {
  const ground = new Ground(place);
  return named.flatMap(({ name, build: { facets, nearFacets, farFacets } }) => {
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

it.each(SHIPPED_MAPS)(
  '%s draws each solid out to its faces, and nothing else that looks solid',
  (name) => {
    const place = placeOf(name);
    const named = buildsOf(place);
    const faults = { unseen: unseenSolids(place, named), phantoms: phantoms(place, named) };
    expect(faults).toEqual({ unseen: [], phantoms: [] });
  },
);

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
