import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { crc32 } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../input-error';
import { readImage } from './read-image';
import { makeBitmap, makeJpeg, makePcx, makePng, makeTga } from './testing';

const pixelsOf = async (bytes: Uint8Array) => [...(await readImage(bytes, 'a')).rgba];
const changed = (bytes: Uint8Array, at: number, ...values: number[]) => {
  const copy = Uint8Array.from(bytes);
  copy.set(values, at);
  return copy;
};

describe('PNG', () => {
  const word = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
  const chunk = (type: string, data: number[]) => {
    const body = Uint8Array.from([...Buffer.from(type), ...data]);
    return [...word(data.length), ...body, ...word(crc32(body))];
  };
  const [WIDTH, HEIGHT] = [11, 9];
  const ADAM7 = ['16462646', '77777777', '56565656', '77777777'];
  const passOf = (x: number, y: number) => (y % 8 === 4 ? '36463646' : ADAM7[y % 4])[x % 8];
  const range = (length: number) => Array.from({ length }, (_, index) => index);

  function png(colorType, depth, samplesAt, { interlaced = false, extra = [], surplus = 0 } = {}) {
    const rows = [...(interlaced ? '1234567' : '1')].flatMap((pass) =>
      range(HEIGHT).flatMap((y) => {
        const bits = range(WIDTH)
          .filter((x) => !interlaced || passOf(x, y) === pass)
          .flatMap((x) => samplesAt(x, y).map((one) => one.toString(2).padStart(depth, '0')))
          .join('');
        const bytes = (bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, '0'), 2));
        return bytes.length > 0 ? [0, ...bytes] : [];
      }),
    );
    const data = new Uint8Array(rows.length + surplus);
    data.set(rows.slice(0, data.length));
    return Uint8Array.from([
      ...makePng().subarray(0, 8),
      ...chunk('IHDR', [...word(WIDTH), ...word(HEIGHT), depth, colorType, 0, 0, +interlaced]),
      ...extra,
      ...chunk('IDAT', [...zlibSync(data)]),
      ...chunk('IEND', []),
    ]);
  }
  const expectPixels = async (bytes, colorAt) =>
    expect(await pixelsOf(bytes)).toEqual([...makeBitmap(WIDTH, HEIGHT, colorAt).rgba]);

  describe.each([false, true])('with interlacing %s', (interlaced) => {
    it.each([1, 2, 4, 8, 16])('reads grey of %i bits, with a clear shade', async (depth) => {
      const most = 2 ** Math.min(depth, 8) - 1;
      const levelAt = (x, y) => (x + 3 * y) % (most + 1);
      const samplesAt = (x, y) => [levelAt(x, y) * (depth === 16 ? 257 : 1)];
      const bytes = png(0, depth, samplesAt, { interlaced, extra: chunk('tRNS', [0, 0]) });
      await expectPixels(bytes, (x, y) => {
        const grey = (255 * levelAt(x, y)) / most;
        return [grey, grey, grey, grey === 0 ? 0 : 255];
      });
    });

    it.each([1, 2, 4, 8])('reads a palette of %i bits, with alpha', async (depth) => {
      const indexAt = (x, y) => (x + 3 * y) % 2 ** depth;
      const palette = range(2 ** depth).flatMap((index) => [index, 255 - index, 7]);
      const extra = [...chunk('PLTE', palette), ...chunk('tRNS', [99])];
      const bytes = png(3, depth, (x, y) => [indexAt(x, y)], { interlaced, extra });
      await expectPixels(bytes, (x, y) => {
        const index = indexAt(x, y);
        return [index, 255 - index, 7, index === 0 ? 99 : 255];
      });
    });

    it.each([8, 16])('reads colour, and alpha, of %i bits', async (depth) => {
      const of = (colorType, samplesAt) =>
        png(colorType, depth, (x, y) => samplesAt(x, y).map((one) => one << (depth - 8)), {
          interlaced,
        });
      await expectPixels(
        of(2, (x, y) => [x, y, 9]),
        (x, y) => [x, y, 9],
      );
      await expectPixels(
        of(4, (x, y) => [x, y]),
        (x, y) => [x, x, x, y],
      );
      await expectPixels(
        of(6, (x, y) => [x, y, 9, 80]),
        (x, y) => [x, y, 9, 80],
      );
    });
  });

  it.each([
    [100_000, 'it holds more than its header says'],
    [-3, 'it holds less than its header says'],
  ])('refuses %i bytes more than its size needs', async (surplus, cause) => {
    await expect(pixelsOf(png(0, 8, () => [1], { surplus }))).rejects.toThrow(cause);
  });

  it('notices a damaged checksum', async () => {
    await expect(pixelsOf(changed(makePng(), 29, 1, 2))).rejects.toThrow(/^a: this PNG .*CRC/);
  });
});

describe('PCX', () => {
  const ofColors = (count: number) =>
    makeBitmap(13, 5, (x, y) => [200 + (((x >> 1) + y) % count), 9, 250]);

  it.each([
    [8, 1, 0],
    [8, 1, 3],
    [8, 3, 1],
    [4, 1, 1],
    [2, 1, 0],
    [1, 4, 2],
  ])('reads %i bits in %i planes, padded by %i', async (bits, planes, padding) => {
    const bitmap = ofColors(Math.min(11, 2 ** (bits * planes)));
    expect(await pixelsOf(makePcx(bitmap, { bits, planes, padding }))).toEqual([...bitmap.rgba]);
  });

  it('reads one bit as black and white, and keeps the indices', async () => {
    const bitmap = makeBitmap(3, 1, (x) => (x === 1 ? [255, 255, 255] : [0, 0, 0]));
    const image = await readImage(makePcx(bitmap, { bits: 1 }), 'a');
    expect(image).toEqual({ ...bitmap, indices: Uint8Array.of(0, 1, 0) });
  });

  it('finds its palette before the padding that DOS left', async () => {
    const padded = Uint8Array.from([...makePcx(), 26, 26, 26]);
    expect(await pixelsOf(padded)).toEqual([...makeBitmap().rgba]);
  });

  it.each([
    [makePcx().subarray(0, 100), 'it is cut short in its header'],
    [makePcx().subarray(0, 134), 'it is cut short in row 2 of 4'],
    [makePcx().subarray(0, -9), 'it is cut short in its palette'],
    [changed(makePcx(), 66, 2), 'its rows of 2 bytes cannot hold 4 pixels'],
    [changed(makePcx(), 65, 7), 'no PCX has 7 planes of 8 bits'],
  ])('refuses damage %#', async (bytes, cause) => {
    await expect(pixelsOf(bytes)).rejects.toThrow(`a: this PCX image cannot be read: ${cause}`);
  });
});

it('reads a TGA from the top down, with its alpha', async () => {
  const bitmap = makeBitmap(3, 2, (x, y) => [x, y, 5, 100 * y]);
  expect(await readImage(makeTga(bitmap), 'wrong.png')).toEqual(bitmap);
});

it('refuses a TGA whose palette would be misread', async () => {
  await expect(pixelsOf(changed(makeTga(), 1, 1))).rejects.toThrow('palette is of an unusual kind');
});

it('reads a JPEG to within its loss', async () => {
  const bitmap = makeBitmap(6, 5);
  const errors = (await pixelsOf(makeJpeg(bitmap))).map((level, at) => level - bitmap.rgba[at]);
  expect(errors).toHaveLength(bitmap.rgba.length);
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(6);
});

it.each([
  ['PNG', changed(makePng(), 16, 0, 1, 0, 0)],
  ['TGA', changed(makeTga(), 12, 255, 255)],
  ['PCX', changed(makePcx(), 8, 255, 255)],
])('refuses a %s that claims to be vast', async (_, bytes) => {
  await expect(pixelsOf(bytes)).rejects.toThrow(
    'a: expected an image of 1 to 4096 pixels each way',
  );
});

it('reads or refuses a file that is damaged anywhere, and fails in no other way', async () => {
  const file = fc.constantFrom(makePng(), makeJpeg(), makeTga(), makePcx());
  const property = fc.asyncProperty(
    file,
    fc.nat(),
    fc.nat(255),
    fc.boolean(),
    (bytes, place, value, isCut) => {
      const at = place % bytes.length;
      return readImage(isCut ? bytes.subarray(0, at) : changed(bytes, at, value), 'a').then(
        ({ width, height, rgba }) => rgba.length === 4 * width * height,
        (error) => error instanceof InputError,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
