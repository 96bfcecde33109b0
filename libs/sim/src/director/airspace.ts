// Keeps a camera out of the ground and the solids, by lifting it over them.
import type { GameMap } from '@podbay/formats';
import { BoxTree } from '../ground/box-tree';
import type { Ground } from '../ground/ground';
import { shapeOf } from '../ground/shape';
import { along, distance, rayToward, type Point } from '../maths';

const HEADROOM_METRES = 2;
const BUMPER_METRES = 1;
/** Each solid wears a skirt this steep, so that a camera rides up over it smoothly. */
const SKIRT_SLOPE = 4;

interface Skyline {
  tree: BoxTree;
  highestMetres: number;
}

const skylines = new WeakMap<GameMap, Skyline>();

export function keptClear(map: GameMap, eye: Point): Point {
  const { tree, highestMetres } = skylineOf(map);
  const near = tree.near(eye, Math.max(0, highestMetres + HEADROOM_METRES - eye.y) / SKIRT_SLOPE);
  let y = Math.max(eye.y, HEADROOM_METRES);
  for (const shape of near.toSorted((a, b) => a.box.min.y - b.box.min.y)) {
    // It flies under an arch.
    if (shape.box.min.y > y + HEADROOM_METRES) break;
    const { gap, top } = shape.nearest(eye);
    y = Math.max(y, top + HEADROOM_METRES - gap * SKIRT_SLOPE);
  }
  return { ...eye, y };
}

/** Up to `metres` of the way to a point, sliding along any solid that is in the way. */
export function flownToward(ground: Ground, from: Point, to: Point, metres: number): Point {
  for (const target of [to, { ...to, y: from.y }, { ...from, y: to.y }]) {
    const ray = rayToward(from, target);
    const step = Math.min(metres, distance(from, target));
    if (ground.cast(ray, step + BUMPER_METRES) >= step + BUMPER_METRES) return along(ray, step);
  }
  return from;
}

function skylineOf(map: GameMap): Skyline {
  const known = skylines.get(map);
  if (known) return known;
  const shapes = map.solids.map(shapeOf);
  const highestMetres = shapes.reduce((highest, { box }) => Math.max(highest, box.max.y), 0);
  const skyline = { tree: new BoxTree(shapes), highestMetres };
  skylines.set(map, skyline);
  return skyline;
}
