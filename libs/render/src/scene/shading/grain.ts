// The scene's one texture, made from a seed. Red is a fine patchwork that shows the ground moving,
// and green is soft blotches, which scorching follows.
import { itemAt } from '@podbay/formats';
import { lerp, seededRandom } from '@podbay/sim';
import {
  DataTexture,
  LinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
  RGFormat,
} from 'three';

const TEXELS = 256;

/** From 0 to 1 at any place, and repeating each time that either coordinate gains 1. */
export type Noise = (u: number, v: number) => number;

export function smoothNoise(cells: number, seed: number): Noise {
  const corners = Float32Array.from({ length: cells * cells }, seededRandom(seed));
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const wrap = (cell: number): number => ((cell % cells) + cells) % cells;
  const corner = (x: number, y: number): number => itemAt(corners, wrap(y) * cells + wrap(x));

  return (u, v) => {
    const x = Math.floor(u * cells);
    const y = Math.floor(v * cells);
    const across = ease(u * cells - x);
    const low = lerp(corner(x, y), corner(x + 1, y), across);
    const high = lerp(corner(x, y + 1), corner(x + 1, y + 1), across);
    return lerp(low, high, ease(v * cells - y));
  };
}

export function createGrain(anisotropy: number): DataTexture {
  const [broad, middling, fine] = [smoothNoise(7, 1), smoothNoise(23, 2), smoothNoise(83, 3)];
  const texels = new Uint8Array(TEXELS * TEXELS * 2);
  for (let index = 0; index < TEXELS * TEXELS; index++) {
    const u = (index % TEXELS) / TEXELS;
    const v = Math.floor(index / TEXELS) / TEXELS;
    const speck = fine(u, v);
    const blotch = 0.52 * broad(u, v) + 0.34 * middling(u, v) + 0.14 * speck;
    // Stepping the tones gives the patches edges, like dabs of paint.
    texels[index * 2] = 255 * (0.8 * (Math.round(blotch * 6) / 6) + 0.2 * speck);
    texels[index * 2 + 1] = 255 * blotch;
  }
  return Object.assign(new DataTexture(texels, TEXELS, TEXELS, RGFormat), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapNearestFilter,
    generateMipmaps: true,
    anisotropy,
    needsUpdate: true,
  });
}
