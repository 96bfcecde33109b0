// Makes image files for tests.
import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import type { Bitmap } from './image';

type Color = readonly [red: number, green: number, blue: number, alpha?: number];

/** By default, every pixel of a small one differs. */
export function makeBitmap(
  width = 4,
  height = 4,
  colorAt = (x: number, y: number): Color => [40 * x, 40 * y, 200],
): Bitmap {
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red, green, blue, alpha = 255] = colorAt(pixel % width, Math.floor(pixel / width));
    rgba.set([red, green, blue, alpha], 4 * pixel);
  }
  return { width, height, rgba };
}

export function makePng({ width, height, rgba } = makeBitmap()): Uint8Array {
  return encodePng({ width, height, data: rgba });
}

export function makeJpeg({ width, height, rgba } = makeBitmap()): Uint8Array {
  return encodeJpeg({ width, height, data: rgba }, 100).data;
}

/** Of 32 bits, from the bottom row up. */
export function makeTga({ width, height, rgba } = makeBitmap()): Uint8Array {
  const header = [0, 0, 2, ...Array(9).fill(0), ...words(width, height), 32, 8];
  const pixels = Array.from({ length: width * height }, (_, pixel) => {
    const at = 4 * ((height - 1 - Math.floor(pixel / width)) * width + (pixel % width));
    return [rgba[at + 2], rgba[at + 1], rgba[at], rgba[at + 3]];
  });
  return Uint8Array.from([...header, ...pixels.flat()]);
}

/** A palette has the colours in the order that they are met. `padding` is in bytes a line. */
export function makePcx(
  { width, height, rgba } = makeBitmap(),
  { bits = 8, planes = 1, padding = 0 } = {},
): Uint8Array {
  const isIndexed = bits < 8 || planes === 1;
  const colorOf = (pixel: number) => rgba.subarray(4 * pixel, 4 * pixel + 3).join();
  const colors = [...new Set(Array.from({ length: width * height }, (_, at) => colorOf(at)))];
  const palette = new Uint8Array(768);
  if (isIndexed) palette.set(colors.flatMap((color) => color.split(',').map(Number)));
  const sampleOf = (pixel: number, plane: number) =>
    isIndexed ? (colors.indexOf(colorOf(pixel)) >> plane) % 2 ** bits : rgba[4 * pixel + plane];

  const lineBytes = Math.ceil((width * bits) / 8) + padding;
  const lines = new Uint8Array(height * planes * lineBytes);
  for (let line = 0; line < height * planes; line++) {
    lines.fill(0xee, (line + 1) * lineBytes - padding, (line + 1) * lineBytes);
    for (let x = 0; x < width; x++) {
      const sample = sampleOf(Math.floor(line / planes) * width + x, line % planes);
      lines[line * lineBytes + ((x * bits) >> 3)] |= sample << (8 - bits - ((x * bits) & 7));
    }
  }
  const header = new Uint8Array(128);
  header.set([10, 5, 1, bits, ...words(0, 0, width - 1, height - 1)]);
  header.set(palette.subarray(0, 48), 16);
  header.set([planes, ...words(lineBytes, 1)], 65);
  const ending = bits === 8 && isIndexed ? [12, ...palette] : [];
  return Uint8Array.from([...header, ...runsOf(lines), ...ending]);
}

function runsOf(bytes: Uint8Array): number[] {
  const packed: number[] = [];
  for (let at = 0, count = 1; at < bytes.length; at += count, count = 1) {
    while (count < 63 && bytes[at + count] === bytes[at]) count++;
    if (count > 1 || bytes[at] >= 0xc0) packed.push(0xc0 + count);
    packed.push(bytes[at]);
  }
  return packed;
}

function words(...values: number[]): number[] {
  return values.flatMap((value) => [value & 255, value >> 8]);
}
