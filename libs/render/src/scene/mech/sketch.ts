// A figure at the least detail: of its far model, only the triangles that face the eye and would show.
import { itemAt } from '@podbay/formats';
import { Matrix4, Vector3 } from 'three';
import type { Picks, Sieve } from '../shading/sieve';
import type { Livery } from './livery';
import type { Model } from './model';
import type { Bearing } from './packing';

/** However small the mech is drawn, it keeps whatever shows more than `maxSquareMetres`. */
const SPECK = { squarePixels: 0.6, maxSquareMetres: 0.04 };

/** The vertices of one piece, or of one insignia on it. */
interface Run {
  piece: number;
  insignia: number;
  from: number;
  to: number;
}

const unframe = new Matrix4();
const look = { eye: new Vector3(), leastSteradians: 0 };

export class Sketch {
  private runs: readonly Run[] | undefined;

  constructor(
    private readonly model: Model,
    private readonly livery: Livery,
  ) {}

  /** Once its pieces are all in place. */
  pick({ frames, feet, metresPerPixel }: Bearing, eye: Vector3, sieve: Sieve, picks: Picks): void {
    const speck = Math.min(SPECK.squarePixels * metresPerPixel ** 2, SPECK.maxSquareMetres);
    look.leastSteradians = speck / feet.distanceToSquared(eye);
    for (const { piece, from, to } of (this.runs ??= runsOf(this.model, this.livery))) {
      const frame = itemAt(frames, piece);
      if (frame.determinant() === 0) continue;
      look.eye.copy(eye).applyMatrix4(unframe.copy(frame).invert());
      sieve.sift(from, to, look, picks);
    }
  }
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
