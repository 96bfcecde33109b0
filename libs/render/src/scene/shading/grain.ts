// The scene's own texture, made from a seed. Its channels are the four patterns: a patchwork like
// dabs of paint, soft blotches, streaks that run along V, and dark cracks between pale plates.
import { itemAt } from '@podbay/formats';
import { clamp, lerp, seededRandom, smoothStep } from '@podbay/sim';
import { DataTexture, LinearFilter, LinearMipmapNearestFilter, RepeatWrapping } from 'three';

const TEXELS = 256;
const PLATES = 7;

/** Every mission has the same. */
let painted: Uint8Array | undefined;

/** From 0 to 1 at any place, and repeating each time that either coordinate gains 1. */
export type Noise = (u: number, v: number) => number;

export function smoothNoise(cells: number, seed: number): Noise {
  const corners = Float32Array.from({ length: cells * cells }, seededRandom(seed));
  const wrap = (cell: number): number => ((cell % cells) + cells) % cells;
  const corner = (x: number, y: number): number => itemAt(corners, wrap(y) * cells + wrap(x));

  return (u, v) => {
    const x = Math.floor(u * cells);
    const y = Math.floor(v * cells);
    const across = smoothStep(u * cells - x);
    const low = lerp(corner(x, y), corner(x + 1, y), across);
    const high = lerp(corner(x, y + 1), corner(x + 1, y + 1), across);
    return lerp(low, high, smoothStep(v * cells - y));
  };
}

export function createGrain(): DataTexture {
  painted ??= paintPatterns();
  return Object.assign(new DataTexture(painted, TEXELS, TEXELS), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapNearestFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

function paintPatterns(): Uint8Array {
  const [broad, middling, fine] = [smoothNoise(7, 1), smoothNoise(23, 2), smoothNoise(83, 3)];
  const [strands, plates] = [smoothNoise(4, 6), crackedPlates()];
  const texels = new Uint8Array(TEXELS * TEXELS * 4);
  for (let index = 0; index < TEXELS * TEXELS; index++) {
    const u = (index % TEXELS) / TEXELS;
    const v = Math.floor(index / TEXELS) / TEXELS;
    const [swell, ripple, speck] = [broad(u, v), middling(u, v), fine(u, v)];
    const blotch = 0.52 * swell + 0.34 * ripple + 0.14 * speck;
    const streak = 0.55 * strands(3 * u + 0.1 * swell, v) + 0.45 * broad(5 * u, v);
    // Stepping the tones gives the patches edges.
    texels[index * 4] = 255 * (0.8 * (Math.round(blotch * 6) / 6) + 0.2 * speck);
    texels[index * 4 + 1] = 255 * blotch;
    texels[index * 4 + 2] = 255 * clamp(1.7 * streak - 0.35, 0, 1);
    texels[index * 4 + 3] = 255 * plates(u + 0.012 * ripple, v + 0.02 * swell);
  }
  return texels;
}

/** A crack runs wherever the two nearest of some scattered points are equally near. */
function crackedPlates(): Noise {
  const draws = Float32Array.from({ length: 3 * PLATES * PLATES }, seededRandom(7));
  return (u, v) => {
    let [nearest, next, tone] = [Infinity, Infinity, 0];
    for (let neighbour = 0; neighbour < 9; neighbour++) {
      const x = Math.floor(u * PLATES) + (neighbour % 3) - 1;
      const y = Math.floor(v * PLATES) + Math.floor(neighbour / 3) - 1;
      const plate = 3 * (((y + PLATES) % PLATES) * PLATES + ((x + PLATES) % PLATES));
      const across = x + itemAt(draws, plate) - u * PLATES;
      const along = y + itemAt(draws, plate + 1) - v * PLATES;
      const distance = Math.sqrt(across * across + along * along);
      next = Math.min(next, Math.max(nearest, distance));
      if (distance < nearest) tone = itemAt(draws, plate + 2);
      nearest = Math.min(nearest, distance);
    }
    return Math.min(1, 8 * (next - nearest)) * (0.6 + 0.35 * tone);
  };
}
