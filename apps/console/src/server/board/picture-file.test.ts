import { InputError } from '@podbay/formats';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPictureFile } from './picture-file';
import { DOT_PNG } from './testing';

const JPEG = readFileSync(new URL('../../../../../docs/images/live-cam.jpg', import.meta.url));
const webp = (base64: string): Buffer => Buffer.from(base64, 'base64');
const LOSSY = webp('UklGRiIAAABXRUJQVlA4IBYAAAAwAQCdASoBAAEADsD+JaQAA3AAAAAA');
const LOSSLESS = webp('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==');
const EXTENDED = webp(
  'UklGRkoAAABXRUJQVlA4WAoAAAAQAAAAAAAAAAAAQUxQSAwAAAARBxAR/Q9ERP8DAABWUDggGAAAABQBAJ0BKgEAAQAAAP4AAA3AAP7mtQAAAA==',
);
const read = (bytes: Buffer) => readPictureFile(bytes, 'logo');

test.each([
  ['image/png', 1, 1, DOT_PNG],
  ['image/jpeg', 1280, 720, JPEG],
  ['image/webp', 1, 1, LOSSY],
  ['image/webp', 1, 1, LOSSLESS],
  ['image/webp', 1, 1, EXTENDED],
])('knows an %s of %i by %i, but only when it is whole', (type, width, height, bytes) => {
  expect(read(bytes)).toEqual({ type, width, height });
  for (const length of [0, 3, 12, 20, 30, bytes.length - 1]) {
    expect(() => read(bytes.subarray(0, length))).toThrow(InputError);
  }
});

test('says why it refuses', () => {
  expect(() => read(Buffer.from('<svg></svg>'))).toThrow('not a PNG, JPEG or WebP');
  expect(() => read(Buffer.from(DOT_PNG).fill(7, 45, 46))).toThrow('this PNG is damaged');
  const vast = Buffer.from(EXTENDED);
  vast.writeUIntLE(4096, 24, 3);
  expect(() => read(vast)).toThrow('4097 by 1 pixels: the limit is 4096 a side');
});
