import { Color } from 'three';
import { describe, expect, it } from 'vitest';
import { averageAt, copyToSquare, WHOLE_IMAGE } from './texels';

const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 255, 0, 0],
];

function imageOf(...rows: number[][][]) {
  return { width: rows[0].length, height: rows.length, rgba: Uint8Array.from(rows.flat(2)) };
}

function squareOf(side: number, ...rows: number[][][]): number[] {
  const square = new Uint8ClampedArray(4 * side * side);
  copyToSquare(imageOf(...rows), side, square);
  return [...square];
}

describe('a square copy of an image', () => {
  it('is the image, when that is of its size', () => {
    expect(squareOf(2, [RED, BLUE], [BLUE, BLUE])).toEqual([RED, BLUE, BLUE, BLUE].flat());
  });

  it('averages a larger one, with no colour from what is clear', () => {
    expect(squareOf(1, [RED, BLUE, CLEAR])).toEqual([85, 0, 85, 170]);
  });

  it('blends a smaller one, round its edges too, so that it repeats with no seam', () => {
    const reds = squareOf(4, [RED, BLUE]).filter((_, index) => index % 4 === 0);
    expect(reds.slice(0, 4)).toEqual([191, 191, 64, 64]);
  });
});

describe("an image's average", () => {
  it('leaves out what is clear, and repeats beyond its edges', () => {
    const image = imageOf([RED, CLEAR]);
    expect(averageAt(image, WHOLE_IMAGE, new Color())?.toArray()).toEqual([1, 0, 0]);
    expect(averageAt(image, [{ x: -1.75, y: 3 }], new Color())?.toArray()).toEqual([1, 0, 0]);
    expect(averageAt(image, [{ x: 0.75, y: 0 }], new Color())).toBeNull();
  });
});
