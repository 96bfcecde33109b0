// All that the shaders know of one figure, in one array, so that drawing it takes one upload.
import type { Vehicle } from '@podbay/formats';
import type { Color, Matrix4, Vector2, Vector3 } from 'three';
import type { Livery } from './livery';

/** In vectors of four. The whole figure's come first, and then those of each piece in turn. */
const VECTORS = { whole: 6, piece: 5 };
/** Among a piece's floats, after the three rows of its frame. */
const [SCORCH, EMBER, ATTACHED] = [12, 16, 19];

/** `unpack()` fills these in, for the vertex's own piece. It needs `PIECES`, the most on any figure. */
export const UNPACKING = /* glsl */ `
  uniform vec4 part[${VECTORS.whole} + ${VECTORS.piece} * PIECES];
  attribute vec3 tags;
  #ifdef BLENDED
    attribute vec4 joints, weights;
  #endif
  vec3 feet, color, contrast, band, ember;
  vec2 slope, insignia;
  float height, power, heat, shimmer, metresPerPixel, lowestSun;
  mat4x3 frame;
  vec4 scorch;
  // 1 while the piece is on the mech, and 0 once it has come off.
  float attached;

  void unpack() {
    feet = part[0].xyz;
    height = part[0].w;
    slope = part[1].xy;
    insignia = part[1].zw;
    color = part[2].rgb;
    power = part[2].w;
    contrast = part[3].rgb;
    heat = part[3].w;
    band = part[4].rgb;
    shimmer = part[4].w;
    metresPerPixel = part[5].x;
    lowestSun = part[5].y;

    int at = ${VECTORS.whole} + ${VECTORS.piece} * int(tags.x);
    mat3x4 rows = mat3x4(part[at], part[at + 1], part[at + 2]);
    scorch = part[at + 3];
    vec4 last = part[at + 4];
    ember = last.rgb;
    attached = last.w;
    #ifdef BLENDED
      mat3x4 own = rows;
      for (int slot = 0; slot < 4; slot++) {
        at = ${VECTORS.whole} + ${VECTORS.piece} * int(joints[slot]);
        // A limb that has come off no longer pulls at its stump.
        float share = part[at + 4].w == attached ? weights[slot] : 0.0;
        rows += share * (mat3x4(part[at], part[at + 1], part[at + 2]) - own);
      }
    #endif
    frame = transpose(rows);
  }
`;

/** What changes from frame to frame. */
export interface Bearing {
  feet: Vector3;
  slope: Vector2;
  frames: readonly Matrix4[];
  glows: { power: number; heat: number; shimmer: number };
  metresPerPixel: number;
  lowestSun: number;
}

export class Packing {
  readonly floats: Float32Array;

  constructor({ art, body }: Vehicle, { color, contrast, band, insignia }: Livery) {
    const floats = (this.floats = new Float32Array(startOf(art.pieces.length)));
    floats[3] = body.height;
    insignia.toArray(floats, 6);
    color.toArray(floats, 8);
    contrast.toArray(floats, 12);
    band.toArray(floats, 16);
  }

  pack({ feet, slope, frames, glows, metresPerPixel, lowestSun }: Bearing): void {
    const { floats } = this;
    feet.toArray(floats, 0);
    slope.toArray(floats, 4);
    floats[11] = glows.power;
    floats[15] = glows.heat;
    floats[19] = glows.shimmer;
    floats[20] = metresPerPixel;
    floats[21] = lowestSun;
    let at = startOf(0);
    for (const frame of frames) {
      packRows(frame, floats, at);
      at += 4 * VECTORS.piece;
    }
  }

  scorch(piece: number, soot: Color, spread: number, ember: Color): void {
    const at = startOf(piece);
    soot.toArray(this.floats, at + SCORCH);
    this.floats[at + SCORCH + 3] = spread;
    ember.toArray(this.floats, at + EMBER);
  }

  attachAll(): void {
    const { floats } = this;
    for (let at = startOf(0) + ATTACHED; at < floats.length; at += 4 * VECTORS.piece)
      floats[at] = 1;
  }

  detach(piece: number): void {
    this.floats[startOf(piece) + ATTACHED] = 0;
  }

  isAttached(piece: number): boolean {
    return this.floats[startOf(piece) + ATTACHED] === 1;
  }
}

/** The top three. Cells that are named outright are copied without allocating. */
function packRows({ elements: cells }: Matrix4, floats: Float32Array, at: number): void {
  floats[at] = cells[0];
  floats[at + 1] = cells[4];
  floats[at + 2] = cells[8];
  floats[at + 3] = cells[12];
  floats[at + 4] = cells[1];
  floats[at + 5] = cells[5];
  floats[at + 6] = cells[9];
  floats[at + 7] = cells[13];
  floats[at + 8] = cells[2];
  floats[at + 9] = cells[6];
  floats[at + 10] = cells[10];
  floats[at + 11] = cells[14];
}

/** Where a piece's floats begin. */
export function startOf(piece: number): number {
  return 4 * (VECTORS.whole + VECTORS.piece * piece);
}
