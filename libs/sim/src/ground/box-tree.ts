// A bounding-box tree, which finds the few solids near a spot or along a ray.
import type { Ray, Spot } from '../maths';
import type { Box, Shape } from './shape';

/** What is within this reach of each square of this size is remembered, since mechs ask every tick. */
const NEARBY = { squareMetres: 16, reachMetres: 8 };
const AXES = ['x', 'y', 'z'] as const;

/** A node's box is six numbers: the least and then the greatest x, the same for z, and for y. */
const X = 0;
const Z = 2;
const Y = 4;
const BOUNDS_PER_NODE = 6;

/**
 * The nodes lie in flat lists in the order of a search, which is then one loop. It goes on to the
 * next node when it meets a box, and skips all that is inside when it misses.
 */
export class BoxTree {
  private readonly bounds: number[] = [];
  private readonly skips: number[] = [];
  /** Null but for a leaf. */
  private readonly leaves: (Shape | null)[] = [];
  private readonly nearby = new Map<number, readonly Shape[]>();

  constructor(shapes: readonly Shape[]) {
    this.grow(shapes);
  }

  /** Every shape whose box, seen from above, comes within `reach` of the spot. */
  near({ x, z }: Spot, reach: number): readonly Shape[] {
    return this.around(x, z, reach).filter(({ box }) => isNear(box, x, z, reach));
  }

  /** Those that are `near`, and perhaps a few that are not. It seldom has to search. */
  around(x: number, z: number, reach: number): readonly Shape[] {
    const { squareMetres, reachMetres } = NEARBY;
    if (reach > reachMetres) return this.search(x, z, reach);
    const column = Math.floor(x / squareMetres + 0.5) | 0;
    const row = Math.floor(z / squareMetres + 0.5) | 0;
    const key = (column << 14) + row;
    let shapes = this.nearby.get(key);
    if (!shapes) {
      shapes = this.search(
        column * squareMetres,
        row * squareMetres,
        squareMetres / 2 + reachMetres,
      );
      this.nearby.set(key, shapes);
    }
    return shapes;
  }

  /**
   * The distance to the first shape on the ray, or `range` if there is none before that. A caller
   * for whom any shape will do says so, and is answered sooner.
   */
  cast(ray: Ray, range: number, wanted: 'first' | 'any' = 'first'): number {
    const { bounds, skips, leaves } = this;
    const { x, y, z } = ray.origin;
    const perX = 1 / ray.direction.x;
    const perY = 1 / ray.direction.y;
    const perZ = 1 / ray.direction.z;
    // Which of each pair of faces the ray comes to first.
    const nearX = X + Number(perX < 0);
    const nearY = Y + Number(perY < 0);
    const nearZ = Z + Number(perZ < 0);
    let nearest = range;
    for (let node = 0; node < skips.length;) {
      const at = node * BOUNDS_PER_NODE;
      const enter = latest(
        ((bounds[at + nearX] ?? 0) - x) * perX,
        ((bounds[at + nearY] ?? 0) - y) * perY,
        ((bounds[at + nearZ] ?? 0) - z) * perZ,
        0,
      );
      const exit = -latest(
        (x - (bounds[at + (nearX ^ 1)] ?? 0)) * perX,
        (y - (bounds[at + (nearY ^ 1)] ?? 0)) * perY,
        (z - (bounds[at + (nearZ ^ 1)] ?? 0)) * perZ,
        -nearest,
      );
      if (enter <= exit) {
        const shape = leaves[node++];
        if (shape) nearest = Math.min(nearest, shape.cast(ray));
        if (nearest < range && wanted === 'any') break;
      } else {
        node = skips[node] ?? skips.length;
      }
    }
    return nearest;
  }

  private search(x: number, z: number, reach: number): Shape[] {
    const { bounds, skips, leaves } = this;
    const found: Shape[] = [];
    for (let node = 0; node < skips.length;) {
      const at = node * BOUNDS_PER_NODE;
      const isMet =
        x >= (bounds[at + X] ?? 0) - reach &&
        x <= (bounds[at + X + 1] ?? 0) + reach &&
        z >= (bounds[at + Z] ?? 0) - reach &&
        z <= (bounds[at + Z + 1] ?? 0) + reach;
      const shape = isMet && leaves[node];
      if (shape) found.push(shape);
      node = isMet ? node + 1 : (skips[node] ?? skips.length);
    }
    return found;
  }

  private grow(shapes: readonly Shape[]): void {
    const [first, second] = shapes;
    if (!first) return;
    const { min, max } = enclose(shapes);
    const node = this.skips.length;
    this.bounds.push(min.x, max.x, min.z, max.z, min.y, max.y);
    this.skips.push(node + 2 * shapes.length - 1);
    this.leaves.push(second ? null : first);
    if (!second) return;

    const axis = max.x - min.x > max.z - min.z ? 'x' : 'z';
    const middle = ({ box }: Shape): number => box.min[axis] + box.max[axis];
    const sorted = shapes.toSorted((a, b) => middle(a) - middle(b));
    const half = sorted.length >> 1;
    this.grow(sorted.slice(0, half));
    this.grow(sorted.slice(half));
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

export function isNear({ min, max }: Box, x: number, z: number, reach: number): boolean {
  return x >= min.x - reach && x <= max.x + reach && z >= min.z - reach && z <= max.z + reach;
}

/** The greatest of the four. It passes over the NaN of a ray that runs exactly along a face. */
function latest(a: number, b: number, c: number, least: number): number {
  let most = least;
  if (a > most) most = a;
  if (b > most) most = b;
  return c > most ? c : most;
}
