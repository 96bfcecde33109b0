// A map's solids, on a level plain at height 0. Feet, walls, weapons and cameras all ask this.
import type { GameMap, Vehicle } from '@podbay/formats';
import { distance, rayToward, type Point, type Ray, type Spot } from '../maths';
import { BoxTree } from './box-tree';
import { shapeOf } from './shape';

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
  floorAt(spot: Spot, ceiling = Infinity): number {
    let floor = 0;
    for (const shape of this.tree.near(spot, 0)) {
      const { gap, top } = shape.nearest(spot);
      if (gap === 0 && top <= ceiling) floor = Math.max(floor, top);
    }
    return floor;
  }

  /**
   * How many metres of a body standing here would be inside a wall or past the boundary. The body
   * is a cylinder that tapers to its feet at the steepest slope, so a ramp can lead onto a block.
   */
  intrusion(feet: Point, body: Body): number {
    let depth = Math.max(
      0,
      Math.max(Math.abs(feet.x), Math.abs(feet.z)) + body.radius - this.extent,
    );
    for (const shape of this.tree.near(feet, body.radius)) {
      if (shape.box.min.y >= feet.y + body.height) continue;
      const { gap, top } = shape.nearest(feet);
      const height = (shape.slope > MAX_SLOPE ? shape.box.max.y : top) - feet.y;
      const reach = Math.min(body.radius, (height - stepOf(body)) / MAX_SLOPE);
      depth = Math.max(depth, reach - gap);
    }
    return depth;
  }

  /** Where one small move sets a body down, or null when a wall rejects the move. */
  step(from: Point, to: Spot, body: Body): Point | null {
    const lowered = { x: to.x, y: this.floorAt(to, from.y + stepOf(body)), z: to.z };
    if (this.intrusion(lowered, body) === 0) return lowered;
    // Over an edge, a mech keeps its height until the whole of it has cleared the wall below.
    const held = { ...lowered, y: Math.max(lowered.y, from.y) };
    const depth = this.intrusion(held, body);
    return depth === 0 || depth < this.intrusion(from, body) ? held : null;
  }

  /** Whether nothing but the level plain lies within `reach` of a spot. */
  isOpen(spot: Spot, reach: number): boolean {
    const inside = Math.max(Math.abs(spot.x), Math.abs(spot.z)) + reach <= this.extent;
    return inside && this.tree.near(spot, reach).length === 0;
  }

  /** The distance to the first thing on the ray, or `range` if there is nothing before that. */
  cast(ray: Ray, range: number): number {
    const toPlain = ray.direction.y < 0 ? Math.max(0, -ray.origin.y / ray.direction.y) : Infinity;
    return this.tree.cast(ray, Math.min(range, toPlain));
  }

  canSee(from: Point, to: Point): boolean {
    const range = distance(from, to);
    return this.cast(rayToward(from, to), range) >= range;
  }
}

export function stepOf(body: Body): number {
  return 2 * body.radius * STEP_SHARE_OF_WIDTH;
}
