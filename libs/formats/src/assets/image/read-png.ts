// PNG of every colour type and depth, brought to eight bits each of red, green, blue and alpha.
import { decode, type DecodedPng } from 'fast-png';
import type { Bitmap } from './image';
import { checkSize } from './image-format';
import { chunksOf, headerOf, passesOf, type Chunk, type PngHeader } from './png-passes';

const INDEXED = 3;

/** Writes the pixel that has these samples, at an offset. */
type Painter = (samples: readonly number[], rgba: Uint8Array, at: number) => void;

export function readPng(bytes: Uint8Array, file: string): Bitmap {
  const chunks = chunksOf(bytes);
  const header = headerOf(chunks);
  const { width, height } = header;
  checkSize(width, height, file);
  const paint = painterOf(header, chunks);
  const rgba = new Uint8Array(4 * width * height);
  for (const { pass, png, hasChecksums } of passesOf(chunks, header)) {
    eachPixel(decode(png, { checkCrc: hasChecksums }), (samples, x, y) =>
      paint(samples, rgba, 4 * ((pass.y + y * pass.down) * width + pass.x + x * pass.across)),
    );
  }
  return { width, height, rgba };
}

/** Samples of under 8 bits come packed, with each row starting on a byte. */
function eachPixel(
  { width, height, channels, depth, data }: DecodedPng,
  visit: (samples: readonly number[], x: number, y: number) => void,
): void {
  const samples = new Array<number>(channels).fill(0);
  const [rowLength, mask] = [data.length / height, 2 ** depth - 1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < channels; channel++) {
        const at = x * channels + channel;
        const held = data[y * rowLength + (depth < 8 ? (at * depth) >> 3 : at)] ?? 0;
        samples[channel] = depth < 8 ? (held >> (8 - depth - ((at * depth) & 7))) & mask : held;
      }
      visit(samples, x, y);
    }
  }
}

function painterOf({ colorType, depth }: PngHeader, chunks: readonly Chunk[]): Painter {
  const dataOf = (wanted: string): Uint8Array =>
    chunks.find(({ type }) => type === wanted)?.data ?? new Uint8Array();
  const [palette, clear] = [dataOf('PLTE'), dataOf('tRNS')];
  if (colorType === INDEXED) {
    if (palette.length === 0) throw new Error('it has no palette');
    return (samples, rgba, at) => {
      const index = samples[0] ?? 0;
      for (let channel = 0; channel < 3; channel++) {
        rgba[at + channel] = palette[3 * index + channel] ?? 0;
      }
      rgba[at + 3] = clear[index] ?? 255;
    };
  }
  const [colors, hasAlpha] = [colorType & 2 ? 3 : 1, (colorType & 4) !== 0];
  const scale = depth === 16 ? 1 / 256 : 255 / (2 ** depth - 1);
  const isClear = (sample: number, channel: number): boolean =>
    sample === 256 * (clear[2 * channel] ?? 0) + (clear[2 * channel + 1] ?? 0);
  return (samples, rgba, at) => {
    for (let channel = 0; channel < 3; channel++) {
      rgba[at + channel] = (samples[channel % colors] ?? 0) * scale;
    }
    if (hasAlpha) rgba[at + 3] = (samples[colors] ?? 0) * scale;
    else rgba[at + 3] = clear.length > 0 && samples.every(isClear) ? 0 : 255;
  };
}
