// What is made of an image's pixels: a square copy for the GPU, and average colours.
import type { Bitmap } from '@podbay/formats';
import type { Color, Vector2 } from 'three';

/** A texel that is less opaque than this is cut out. */
export const CUT_ALPHA = 0.5;
/** An average of a whole image looks at so many texels each way, a prime so as to miss no stripe. */
const SURVEY_SIDE = 31;

type Spot = Pick<Vector2, 'x' | 'y'>;

/** The texels along one axis that make up one of a copy's, and their shares. */
type Taps = { place: number; share: number }[];

export const WHOLE_IMAGE: readonly Spot[] = Array.from(
  { length: SURVEY_SIDE ** 2 },
  (_, index) => ({
    x: ((index % SURVEY_SIDE) + 0.5) / SURVEY_SIDE,
    y: (Math.floor(index / SURVEY_SIDE) + 0.5) / SURVEY_SIDE,
  }),
);

export function hasHoles({ rgba }: Bitmap): boolean {
  for (let at = 3; at < rgba.length; at += 4) if ((rgba[at] ?? 0) < 255 * CUT_ALPHA) return true;
  return false;
}

/** Of what is not clear at these spots, which repeat. Null when all of them are. */
export function averageAt(image: Bitmap, spots: readonly Spot[], target: Color): Color | null {
  const { width, height, rgba } = image;
  let [r, g, b, total] = [0, 0, 0, 0];
  for (const { x, y } of spots) {
    const at = 4 * (wrap(y * height, height) * width + wrap(x * width, width));
    const alpha = rgba[at + 3] ?? 0;
    r += (rgba[at] ?? 0) * alpha;
    g += (rgba[at + 1] ?? 0) * alpha;
    b += (rgba[at + 2] ?? 0) * alpha;
    total += 255 * alpha;
  }
  return total > 0 ? target.setRGB(r / total, g / total, b / total) : null;
}

/** Multiplied by its alpha, so that the colour of clear texels bleeds into no edge or mipmap. */
export function copyToSquare(image: Bitmap, side: number, target: Uint8ClampedArray): void {
  const { width, height, rgba } = image;
  const columns = tapsOf(width, side);
  const row = new Float32Array(4 * width);
  let to = 0;
  for (const rows of tapsOf(height, side)) {
    row.fill(0);
    for (const { place, share } of rows) {
      for (let at = 0, from = 4 * width * place; at < row.length; at += 4, from += 4) {
        const weight = (share * (rgba[from + 3] ?? 0)) / 255;
        row[at] = (row[at] ?? 0) + weight * (rgba[from] ?? 0);
        row[at + 1] = (row[at + 1] ?? 0) + weight * (rgba[from + 1] ?? 0);
        row[at + 2] = (row[at + 2] ?? 0) + weight * (rgba[from + 2] ?? 0);
        row[at + 3] = (row[at + 3] ?? 0) + weight * 255;
      }
    }
    for (const taps of columns) {
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        for (const { place, share } of taps) sum += share * (row[4 * place + channel] ?? 0);
        target[to++] = sum;
      }
    }
  }
}

/** A box of at least one texel: it blends neighbours when enlarging, and averages when reducing. */
function tapsOf(from: number, to: number): Taps[] {
  const span = Math.max(1, from / to);
  return Array.from({ length: to }, (_, index) => {
    const start = ((index + 0.5) * from) / to - span / 2;
    const taps: Taps = [];
    for (let texel = Math.floor(start); texel < start + span; texel++) {
      const covered = Math.min(texel + 1, start + span) - Math.max(texel, start);
      taps.push({ place: wrap(texel, from), share: covered / span });
    }
    return taps;
  });
}

function wrap(place: number, length: number): number {
  return ((Math.floor(place) % length) + length) % length;
}
