// Picks out the triangles that would show. Without a GPU, one that faces away or lies out of view
// costs far more to draw than to leave out here.
import { Triangle, Vector3, type BufferAttribute, type BufferGeometry, type Frustum } from 'three';

/** A triangle's middle, its radius, and its normal, which is as long as its area. */
const FLOATS = 7;

const [face, middle, normal] = [new Triangle(), new Vector3(), new Vector3()];

export interface Look {
  /** In the geometry's own frame. */
  eye: Vector3;
  /** A triangle has to look larger than this. */
  leastSteradians: number;
  frustum?: Frustum;
}

/** A geometry's index, as it is refilled for each frame. */
export class Picks {
  count = 0;
  readonly index: BufferAttribute;

  constructor({ index }: BufferGeometry) {
    if (!index) throw new Error('Only an indexed geometry can be sifted');
    this.index = index;
  }

  /** Hands over what has been picked, and starts afresh. @returns how many corners that was */
  flush(): number {
    const { count, index } = this;
    this.count = 0;
    if (count === 0) return 0;
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
    return count;
  }
}

export class Sieve {
  /** A triangle's row is filled when it is first sifted, since most of a map is never in view. */
  private readonly table: Float32Array;

  /** Each three vertices in turn are a triangle, and `corners` is their index. */
  constructor(
    private readonly geometry: BufferGeometry,
    readonly corners: ArrayLike<number>,
  ) {
    this.table = new Float32Array((corners.length / 3) * FLOATS);
  }

  /** From one vertex up to another, keeping their order. */
  sift(from: number, to: number, { eye, leastSteradians, frustum }: Look, picks: Picks): void {
    const { table, corners } = this;
    const picked = picks.index.array;
    const read = (at: number): number => table[at] ?? 0;
    for (let vertex = from; vertex < to; vertex += 3) {
      const row = (vertex / 3) * FLOATS;
      if (read(row + 3) === 0) this.measure(vertex, row);
      const x = eye.x - read(row);
      const y = eye.y - read(row + 1);
      const z = eye.z - read(row + 2);
      const radius = read(row + 3);
      const facing = x * read(row + 4) + y * read(row + 5) + z * read(row + 6);
      if (facing <= 0) continue;
      const metres = Math.sqrt(x * x + y * y + z * z);
      const nearest = Math.max(0, metres - radius);
      if (facing < leastSteradians * nearest * nearest * nearest) continue;
      if (frustum && !isWithin(frustum, eye.x - x, eye.y - y, eye.z - z, radius)) continue;
      for (let corner = vertex; corner < vertex + 3; corner++) {
        picked[picks.count++] = corners[corner] ?? corner;
      }
    }
  }

  private measure(vertex: number, row: number): void {
    const { table } = this;
    const position = this.geometry.getAttribute('position');
    const { a, b, c } = face.setFromAttributeAndIndices(position, vertex, vertex + 1, vertex + 2);
    face.getMidpoint(middle).toArray(table, row);
    table[row + 3] = Math.max(a.distanceTo(middle), b.distanceTo(middle), c.distanceTo(middle));
    face
      .getNormal(normal)
      .multiplyScalar(face.getArea())
      .toArray(table, row + 4);
  }
}

function isWithin({ planes }: Frustum, x: number, y: number, z: number, radius: number): boolean {
  for (const { normal, constant } of planes) {
    if (normal.x * x + normal.y * y + normal.z * z + constant < -radius) return false;
  }
  return true;
}
