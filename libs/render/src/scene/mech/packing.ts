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
  uniform vec4 figure[${VECTORS.whole} + ${VECTORS.piece} * PIECES];
  attribute vec3 tags;
  vec3 feet, color, contrast, band, ember;
  vec2 slope, insignia;
  float height, power, heat, shimmer, metresPerPixel, lowestSun;
  mat4x3 frame;
  vec4 scorch;
  // 1 while the piece is on the mech, and 0 once it has come off.
  float attached;

  void unpack() {
    feet = figure[0].xyz;
    height = figure[0].w;
    slope = figure[1].xy;
    insignia = figure[1].zw;
    color = figure[2].rgb;
    power = figure[2].w;
    contrast = figure[3].rgb;
    heat = figure[3].w;
    band = figure[4].rgb;
    shimmer = figure[4].w;
    metresPerPixel = figure[5].x;
    lowestSun = figure[5].y;

    int at = ${VECTORS.whole} + ${VECTORS.piece} * int(tags.x);
    frame = transpose(mat3x4(figure[at], figure[at + 1], figure[at + 2]));
    scorch = figure[at + 3];
    vec4 last = figure[at + 4];
    ember = last.rgb;
    attached = last.w;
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
    for (const { elements } of frames) {
      for (let cell = 0; cell < SCORCH; cell++) {
        floats[at + cell] = elements[4 * (cell & 3) + (cell >> 2)] ?? 0;
      }
      at += 4 * VECTORS.piece;
    }
  }

  scorch(piece: number, soot: Color, spread: number, ember: Color): void {
    const at = startOf(piece);
    soot.toArray(this.floats, at + SCORCH);
    this.floats[at + SCORCH + 3] = spread;
    ember.toArray(this.floats, at + EMBER);
  }

  attach(piece: number, isAttached: boolean): void {
    this.floats[startOf(piece) + ATTACHED] = Number(isAttached);
  }

  isAttached(piece: number): boolean {
    return this.floats[startOf(piece) + ATTACHED] === 1;
  }
}

/** Where a piece's floats begin. */
export function startOf(piece: number): number {
  return 4 * (VECTORS.whole + VECTORS.piece * piece);
}
