// A bounding-box tree, which finds the few solids near a spot or along a ray.
import type { Ray, Spot } from '../maths';
import type { Box, Shape } from './shape';

const AXES = ['x', 'y', 'z'] as const;

/** The nodes are threaded in the order of a search, which is then one loop with no calls in it. */
interface Node extends Box {
  /** A leaf's. */
  shape: Shape | null;
  /** Where a search goes on to when it meets this node's box, and when it misses. */
  onHit: Node | null;
  onMiss: Node | null;
}

export class BoxTree {
  private readonly root: Node | null;

  constructor(shapes: readonly Shape[]) {
    this.root = thread(shapes, null);
  }

  /** Every shape whose box, seen from above, comes within `reach` of the spot. */
  near({ x, z }: Spot, reach: number): Shape[] {
    const found: Shape[] = [];
    for (let node = this.root; node;) {
      const { min, max } = node;
      const isNear =
        x >= min.x - reach && x <= max.x + reach && z >= min.z - reach && z <= max.z + reach;
      if (isNear && node.shape) found.push(node.shape);
      node = isNear ? node.onHit : node.onMiss;
    }
    return found;
  }

  /** The distance to the first shape on the ray, or `range` if there is none before that. */
  cast(ray: Ray, range: number): number {
    let nearest = range;
    for (let node = this.root; node;) {
      const isMet = isOnRay(node, ray, nearest);
      if (isMet && node.shape) nearest = Math.min(nearest, node.shape.cast(ray));
      node = isMet ? node.onHit : node.onMiss;
    }
    return nearest;
  }
}

function thread(shapes: readonly Shape[], after: Node | null): Node | null {
  const [first, second] = shapes;
  if (!first) return after;
  const { min, max } = enclose(shapes);
  if (!second) return { min, max, shape: first, onHit: after, onMiss: after };

  const axis = max.x - min.x > max.z - min.z ? 'x' : 'z';
  const middle = ({ box }: Shape): number => box.min[axis] + box.max[axis];
  const sorted = shapes.toSorted((a, b) => middle(a) - middle(b));
  const half = sorted.length >> 1;
  const onHit = thread(sorted.slice(0, half), thread(sorted.slice(half), after));
  return { min, max, shape: null, onHit, onMiss: after };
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

function isOnRay({ min, max }: Box, { origin, direction }: Ray, range: number): boolean {
  const x1 = (min.x - origin.x) / direction.x;
  const x2 = (max.x - origin.x) / direction.x;
  const y1 = (min.y - origin.y) / direction.y;
  const y2 = (max.y - origin.y) / direction.y;
  const z1 = (min.z - origin.z) / direction.z;
  const z2 = (max.z - origin.z) / direction.z;
  const enter = Math.max(0, Math.min(x1, x2), Math.min(y1, y2), Math.min(z1, z2));
  const exit = Math.min(range, Math.max(x1, x2), Math.max(y1, y2), Math.max(z1, z2));
  // A ray that runs exactly along a face gives NaN, and is let through to the shape's own test.
  return !(enter > exit);
}
