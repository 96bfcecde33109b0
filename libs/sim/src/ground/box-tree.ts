// A bounding-box tree, which finds the few solids near a spot or along a ray.
import type { Ray, Spot } from '../maths';
import type { Box, Shape } from './shape';

/** What is within this reach of each square of this size is remembered, since mechs ask every tick. */
const NEARBY = { squareMetres: 16, reachMetres: 8 };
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
  private readonly nearby = new Map<number, readonly Shape[]>();

  constructor(shapes: readonly Shape[]) {
    this.root = thread(shapes, null);
  }

  /** Every shape whose box, seen from above, comes within `reach` of the spot. */
  near({ x, z }: Spot, reach: number): readonly Shape[] {
    const { squareMetres, reachMetres } = NEARBY;
    if (reach > reachMetres) return this.search(x, z, reach);
    const column = Math.round(x / squareMetres);
    const row = Math.round(z / squareMetres);
    const key = column * 2 ** 14 + row;
    let shapes = this.nearby.get(key);
    if (!shapes) {
      shapes = this.search(
        column * squareMetres,
        row * squareMetres,
        squareMetres / 2 + reachMetres,
      );
      this.nearby.set(key, shapes);
    }
    return shapes.length === 0 ? shapes : shapes.filter(({ box }) => isNear(box, x, z, reach));
  }

  private search(x: number, z: number, reach: number): Shape[] {
    const found: Shape[] = [];
    for (let node = this.root; node;) {
      const isMet = isNear(node, x, z, reach);
      if (isMet && node.shape) found.push(node.shape);
      node = isMet ? node.onHit : node.onMiss;
    }
    return found;
  }

  /** The distance to the first shape on the ray, or `range` if there is none before that. */
  cast(ray: Ray, range: number): number {
    const { x, y, z } = ray.origin;
    const perX = 1 / ray.direction.x;
    const perY = 1 / ray.direction.y;
    const perZ = 1 / ray.direction.z;
    let nearest = range;
    for (let node = this.root; node;) {
      const { min, max } = node;
      const enter = latest(
        ((perX < 0 ? max.x : min.x) - x) * perX,
        ((perY < 0 ? max.y : min.y) - y) * perY,
        ((perZ < 0 ? max.z : min.z) - z) * perZ,
        0,
      );
      const exit = -latest(
        (x - (perX < 0 ? min.x : max.x)) * perX,
        (y - (perY < 0 ? min.y : max.y)) * perY,
        (z - (perZ < 0 ? min.z : max.z)) * perZ,
        -nearest,
      );
      const isMet = enter <= exit;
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

function isNear({ min, max }: Box, x: number, z: number, reach: number): boolean {
  return x >= min.x - reach && x <= max.x + reach && z >= min.z - reach && z <= max.z + reach;
}

/** The greatest of the four. It passes over the NaN of a ray that runs exactly along a face. */
function latest(a: number, b: number, c: number, least: number): number {
  let most = least;
  if (a > most) most = a;
  if (b > most) most = b;
  return c > most ? c : most;
}
