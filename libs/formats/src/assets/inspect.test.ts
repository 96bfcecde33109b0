import { expect, it } from 'vitest';
import { makeBitmap, makePcx, makeTga } from './image/testing';
import { inspectAsset } from './inspect';
import { makeVgf, makeVmf } from './model/division/testing';

const inspect = (bytes: Uint8Array | string, file: string) =>
  inspectAsset(typeof bytes === 'string' ? Buffer.from(bytes) : bytes, file, () => undefined);

it("goes by a file's bytes, and warns only of a name that a pack would pass by", async () => {
  expect(await inspect(makePcx(), 'ART/FACE.PCC')).toMatchObject({ format: 'PCX', warnings: [] });
  expect(await inspect(makeTga(), 'wall.wav')).toEqual({
    asset: { kind: 'image', value: makeBitmap() },
    format: 'TGA',
    warnings: ['this is a TGA file, so in a pack its name must end in .tga'],
  });
});

it('counts a VGF whose library is absent, and lists a library', async () => {
  expect(await inspect(makeVgf(), 'CRATE.VGF')).toMatchObject({
    asset: { kind: 'model', value: { storedTriangles: 12 } },
    warnings: ['CRATE.VGF:4: there is no file named yard.vmf'],
  });
  expect((await inspect(makeVmf(), 'a.vmf')).asset).toEqual({ kind: 'materials', value: ['wood'] });
});

it.each([
  ['DIV-BIZ2\0\0', 'A.BGF', /geometry \(BGF\), .* convert it to VGF, glTF or GLB$/],
  ['DIV-BIZ2\0\0', 'a.bmf', /\(BMF\), .* convert it to VMF$/],
  ['DIV-BIZ2\0\0', 'a.vgf', /\(BGF\) or material library \(BMF\)/],
  ['DIV-BSL2\0\0', 'a.png', /\(BSL\), .* convert it to PNG or TGA$/],
  ['\0\0', 'a.VTX', /\(VTX\), .* convert it to PNG or TGA$/],
  ['\0\0', 'game/BTL4.RES', /\(BTL4.RES\), .* convert it to Podbay's text/],
  ['', 'a.png', 'a.png: this file is empty'],
  ['GIF89a', 'a.png', 'a.png: expected a PNG, JPEG, TGA or PCX image'],
  ['OBJECT {}', 'a.vgf', 'a.vgf:1: expected DIV-VIZ2, found "OBJECT"'],
  ['hello', 'a.txt', 'a.txt: this is no image, model or sound that Podbay reads'],
])('says what %j named %s is', async (text, file, message) => {
  await expect(inspect(text, file)).rejects.toThrow(message);
});
