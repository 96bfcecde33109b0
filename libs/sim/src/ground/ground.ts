// A map's solids, on a level plain at height 0. Feet, walls, weapons and cameras all ask this.
import type { GameMap, Vehicle } from '@podbay/formats';
import type { Point, Ray, Spot } from '../maths';
import { BoxTree, isNear } from './box-tree';
import { shapeOf, type Shape } from './shape';

type Body = Vehicle['body'];

/** A mech climbs a step of this share of its width. */
const STEP_SHARE_OF_WIDTH = 0.05;
/** Anything steeper is a wall. */
export const MAX_SLOPE = 0.5;

export class Ground {
  readonly extent: number;
  private readonly tree: BoxTree;

  constructor({ extent, solids }: Pick<GameMap, 'extent' | 'solids'>) {
    this.extent = extent;
    this.tree = new BoxTree(solids.map(shapeOf));
  }

  /** The height of the highest solid under a spot that is no higher than `ceiling`. */
  floorAt({ x, z }: Spot, ceiling = Infinity): number {
    return floorAmong(this.tree.around(x, z, 0), x, z, ceiling);
  }

  /**
   * How many metres of a body standing here would be inside a wall or past the boundary. The body
   * is a cylinder that tapers to its feet at the steepest slope, so a ramp can lead onto a block.
   */
  intrusion({ x, y, z }: Point, body: Body): number {
    return this.intrusionAmong(this.tree.around(x, z, body.radius), { x, y, z }, body);
  }

  /** Where one small move sets a body down, or null when a wall rejects the move. */
  step(from: Point, { x, z }: Spot, body: Body): Point | null {
    const shapes = this.tree.around(x, z, body.radius);
    const lowered = { x, y: floorAmong(shapes, x, z, from.y + stepOf(body)), z };
    if (this.intrusionAmong(shapes, lowered, body) === 0) return lowered;
    // Over an edge, a mech keeps its height until the whole of it has cleared the wall below.
    const held = { x, y: Math.max(lowered.y, from.y), z };
    const depth = this.intrusionAmong(shapes, held, body);
    return depth === 0 || depth < this.intrusion(from, body) ? held : null;
  }

  /** Whether nothing but the level plain lies within `reach` of a spot. */
  isOpen(spot: Spot, reach: number): boolean {
    const inside = Math.max(Math.abs(spot.x), Math.abs(spot.z)) + reach <= this.extent;
    return inside && this.tree.near(spot, reach).length === 0;
  }

  /** The distance to the first thing on the ray, or `range` if there is nothing before that. */
  cast(ray: Ray, range: number): number {
    return this.tree.cast(ray, Math.min(range, distanceToPlain(ray)));
  }

  canSee({ x, y, z }: Point, to: Point): boolean {
    const east = to.x - x;
    const up = to.y - y;
    const south = to.z - z;
    const range = Math.sqrt(east ** 2 + up ** 2 + south ** 2);
    if (range === 0) return true;
    const direction = { x: east / range, y: up / range, z: south / range };
    const ray = { origin: { x, y, z }, direction };
    return distanceToPlain(ray) >= range && this.tree.cast(ray, range, 'any') >= range;
  }

  private intrusionAmong(shapes: readonly Shape[], feet: Point, body: Body): number {
    const { x, y, z } = feet;
    const { radius } = body;
    let depth = Math.max(0, Math.max(Math.abs(x), Math.abs(z)) + radius - this.extent);
    for (const shape of shapes) {
      if (!isNear(shape.box, x, z, radius) || shape.box.min.y >= y + body.height) continue;
      const { gap, top } = shape.nearest(feet);
      const height = (shape.slope > MAX_SLOPE ? shape.box.max.y : top) - y;
      const reach = Math.min(radius, (height - stepOf(body)) / MAX_SLOPE);
      depth = Math.max(depth, reach - gap);
    }
    return depth;
  }
}

function floorAmong(shapes: readonly Shape[], x: number, z: number, ceiling: number): number {
  let floor = 0;
  for (const shape of shapes) {
    if (!isNear(shape.box, x, z, 0)) continue;
    const { gap, top } = shape.nearest({ x, z });
    if (gap === 0 && top <= ceiling) floor = Math.max(floor, top);
  }
  return floor;
}

function distanceToPlain({ origin, direction }: Ray): number {
  return direction.y < 0 ? Math.max(0, -origin.y / direction.y) : Infinity;
}

export function stepOf(body: Body): number {
  return 2 * body.radius * STEP_SHARE_OF_WIDTH;
}
