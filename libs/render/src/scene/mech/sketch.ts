// A figure at the least detail: of its far model, only the triangles that face the eye and would show.
import { itemAt } from '@podbay/formats';
import { BufferAttribute, BufferGeometry, Matrix4, Mesh, Vector3, type Material } from 'three';
import { Picks, Sieve } from '../shading/sieve';
import type { Livery } from './livery';
import type { Model } from './model';

/** However small the mech is drawn, it keeps whatever shows more than `maxSquareMetres`. */
const SPECK = { squarePixels: 0.6, maxSquareMetres: 0.04 };

/** The vertices of one piece, or of one insignia on it. */
interface Run {
  piece: number;
  insignia: number;
  from: number;
  to: number;
}

const sieves = new WeakMap<BufferGeometry, Sieve>();
const unframe = new Matrix4();
const look = { eye: new Vector3(), leastSteradians: 0 };

export class Sketch {
  readonly mesh: Mesh;
  private readonly picks: Picks;
  private runs: readonly Run[] | undefined;

  constructor(
    private readonly model: Model,
    private readonly livery: Livery,
    material: Material,
  ) {
    const { attributes, boundingSphere } = model.geometry;
    const geometry = Object.assign(new BufferGeometry(), { attributes, boundingSphere });
    geometry.setIndex(new BufferAttribute(new Uint32Array(model.far.count), 1));
    this.picks = new Picks(geometry);
    this.mesh = Object.assign(new Mesh(geometry, material), { visible: false });
  }

  draw(frames: readonly Matrix4[], eye: Vector3, metres: number, metresPerPixel: number): void {
    const sieve = sieveOf(this.model);
    const speck = Math.min(SPECK.squarePixels * metresPerPixel ** 2, SPECK.maxSquareMetres);
    look.leastSteradians = speck / metres ** 2;
    for (const { piece, from, to } of (this.runs ??= runsOf(this.model, this.livery))) {
      const frame = itemAt(frames, piece);
      if (frame.determinant() === 0) continue;
      look.eye.copy(eye).applyMatrix4(unframe.copy(frame).invert());
      sieve.sift(from, to, look, this.picks);
    }
    this.mesh.visible = this.picks.flush();
  }
}

function sieveOf({ geometry, far }: Model): Sieve {
  const sieve =
    sieves.get(geometry) ??
    new Sieve(geometry, new Picks(geometry).index.array.subarray(0, far.start + far.count));
  sieves.set(geometry, sieve);
  return sieve;
}

/** Without the insignia of other pilots. */
function runsOf({ geometry, far }: Model, { insignia: worn }: Livery): Run[] {
  const tags = geometry.getAttribute('tags');
  const runs: Run[] = [];
  for (let vertex = far.start; vertex < far.start + far.count; vertex += 3) {
    const [piece, insignia, last] = [tags.getX(vertex), tags.getZ(vertex), runs.at(-1)];
    if (last?.piece === piece && last.insignia === insignia) last.to += 3;
    else runs.push({ piece, insignia, from: vertex, to: vertex + 3 });
  }
  return runs.filter(({ insignia }) => insignia < 0 || insignia === worn.x || insignia === worn.y);
}
