// A bounding-box tree, which finds the few solids near a spot or along a ray.
import type { Ray, Spot } from '../maths';
import type { Box, Shape } from './shape';

const SHAPES_PER_LEAF = 3;
const AXES = ['x', 'y', 'z'] as const;

export class BoxTree {
  private readonly box: Box;
  private readonly shapes: readonly Shape[] = [];
  private readonly branches: readonly BoxTree[] = [];

  constructor(shapes: readonly Shape[]) {
    this.box = enclose(shapes);
    if (shapes.length <= SHAPES_PER_LEAF) {
      this.shapes = shapes;
      return;
    }
    const { min, max } = this.box;
    const axis = max.x - min.x > max.z - min.z ? 'x' : 'z';
    const middle = ({ box }: Shape): number => box.min[axis] + box.max[axis];
    const sorted = shapes.toSorted((a, b) => middle(a) - middle(b));
    const half = sorted.length >> 1;
    this.branches = [new BoxTree(sorted.slice(0, half)), new BoxTree(sorted.slice(half))];
  }

  /** Every shape whose box, seen from above, comes within `reach` of the spot. */
  near(spot: Spot, reach: number, found: Shape[] = []): Shape[] {
    if (!isNear(this.box, spot, reach)) return found;
    for (const shape of this.shapes) if (isNear(shape.box, spot, reach)) found.push(shape);
    for (const branch of this.branches) branch.near(spot, reach, found);
    return found;
  }

  /** The distance to the first shape on the ray, or `range` if there is none before that. */
  cast(ray: Ray, range: number): number {
    if (!isOnRay(this.box, ray, range)) return range;
    let nearest = range;
    for (const shape of this.shapes) {
      if (isOnRay(shape.box, ray, nearest)) nearest = Math.min(nearest, shape.cast(ray));
    }
    for (const branch of this.branches) nearest = branch.cast(ray, nearest);
    return nearest;
  }
}

function enclose(shapes: readonly Shape[]): Box {
  const min = { x: Infinity, y: Infinity, z: Infinity };
  const max = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (const { box } of shapes) {
    for (const axis of AXES) {
      min[axis] = Math.min(min[axis], box.min[axis]);
      max[axis] = Math.max(max[axis], box.max[axis]);
    }
  }
  return { min, max };
}

function isNear({ min, max }: Box, { x, z }: Spot, reach: number): boolean {
  return x >= min.x - reach && x <= max.x + reach && z >= min.z - reach && z <= max.z + reach;
}

function isOnRay({ min, max }: Box, { origin, direction }: Ray, range: number): boolean {
  let [enter, exit] = [0, range];
  for (const axis of AXES) {
    const first = (min[axis] - origin[axis]) / direction[axis];
    const second = (max[axis] - origin[axis]) / direction[axis];
    // A ray that runs exactly along a face gives NaN, which these comparisons pass over.
    if (Math.min(first, second) > enter) enter = Math.min(first, second);
    if (Math.max(first, second) < exit) exit = Math.max(first, second);
  }
  return enter <= exit;
}
