import { Content, readMap, readMapCameras } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { Ground } from '../ground/ground';
import { aimedRay, distance, groundDistance } from '../maths';
import { SHIPPED_CONTENT, SHIPPED_MAPS } from '../testing';
import { CAMERA_REACH_METRES, fightingGround } from './fighting-ground';
import { clutterOf } from './perches';
import { placeCameras } from './placing';
import { canUse } from './tracking';

/** Every point of it is odd, and every point that cameras are placed by is even. */
const UNUSED_GRID = { stepMetres: 20, offsetMetres: 5 };
const AROUND = [-1.5, -0.75, 0, 0.75, 1.5].flatMap((pitch) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => [(eighth * Math.PI) / 4, pitch]),
);

/** The percentages of the table in docs/content/cameras.md, rounded down. */
function coverageOf(map, cameras) {
  const ground = new Ground(map);
  const marks = fightingGround(map, UNUSED_GRID).map((mark) => ({
    ...mark,
    angles: cameras.filter(
      (camera) =>
        distance(camera.position, mark) <= CAMERA_REACH_METRES && canUse(camera, ground, mark),
    ).length,
  }));
  const percent = (angles, weigh) => {
    const sum = (some) => some.reduce((total, mark) => total + weigh(mark), 0);
    return Math.floor((100 * sum(marks.filter((mark) => mark.angles >= angles))) / sum(marks));
  };
  const byWeight = ({ weight }) => weight;
  return {
    points: marks.length,
    walkable: percent(1, () => 1),
    weighted: percent(1, byWeight),
    twice: percent(2, byWeight),
  };
}

describe.each(SHIPPED_MAPS)('the cameras of %s', (name) => {
  const content = new Content(SHIPPED_CONTENT);
  const map = readMap(content, name);
  const cameras = readMapCameras(content, name);

  it('are 10 to 16, low and high, and clear of solids, targets and props', () => {
    expect(cameras.length).toBeGreaterThanOrEqual(10);
    expect(cameras.length).toBeLessThanOrEqual(16);
    const heights = cameras.map(({ position }) => position.y);
    expect(Math.min(...heights)).toBeLessThan(8);
    expect(Math.max(...heights)).toBeGreaterThan(20);
    const clutter = clutterOf(map);
    const isCramped = ({ position }) =>
      AROUND.some(([yaw, pitch]) => clutter.cast(aimedRay(position, yaw, pitch), 3) < 3);
    expect(cameras.filter(isCramped)).toEqual([]);
  });

  it('cover its fighting ground, or else need scripts/place-cameras.ts', async ({ annotate }) => {
    const coverage = coverageOf(map, cameras);
    await annotate(JSON.stringify({ cameras: cameras.length, ...coverage }));
    expect(coverage.walkable).toBeGreaterThanOrEqual(85);
    expect(coverage.weighted).toBeGreaterThanOrEqual(90);
    expect(coverage.twice).toBeGreaterThanOrEqual(65);
  });
});

describe('a yard with a tower in it', () => {
  const tower = { shape: 'block', position: [0, 0, 0], width: 40, depth: 40, height: 15, yaw: 0 };
  const yard = {
    extent: 80,
    solids: [tower],
    dropZones: [{ x: 60, z: 60 }],
    hill: { x: -55, z: 5 },
    beacon: null,
    props: [],
    targets: [],
  };

  it('is fought over round the tower but not on it, and most of all at the hill', () => {
    const marks = fightingGround(yard, UNUSED_GRID);
    expect(marks).toHaveLength(8 * 8 - 2 * 2);
    const [heaviest] = marks.toSorted((a, b) => b.weight - a.weight);
    expect(groundDistance(heaviest, yard.hill)).toBeLessThanOrEqual(20);
  });

  it('gets the same cameras each time: the first on the tower, and all of it covered', () => {
    const cameras = placeCameras(yard);
    expect(placeCameras(yard)).toEqual(cameras);
    expect(cameras[0].position.y).toBe(20);
    expect(coverageOf(yard, cameras).walkable).toBe(100);
  });
});
