// `podbay asset info`, on files as an exporter or DOS leaves them.
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { podbay } from '../support/console-process';

/** A blue pixel under a red one. */
const TGA = Buffer.from('000002000000000000000000010002001800' + 'ff0000' + '0000ff', 'hex');
const FILES = {
  'SIGN.VGF': `DIV-VIZ2\r\nOBJECT { GEOGROUP (F_MATERIAL="yard:neon") {
    POLYSTRIP { {0, 0, 0} {1, 0, 0} {0, 1, 0} {1, 1, 0} } } }`,
  'YARD.VMF': 'DIV-VIZ2\r\nMATERIAL (NAME=neon) { MAP { "neon.tga" } }',
  'MAPS/NEON.TGA': TGA,
  'MECH.BGF': 'DIV-BIZ2\0',
};

test('an image is hashed, a model counted, and a binary original explained', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'podbay-e2e-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'MAPS'));
  for (const [file, bytes] of Object.entries(FILES)) writeFileSync(join(folder, file), bytes);
  const [image, model, binary] = await Promise.all(
    ['MAPS/NEON.TGA', 'SIGN.VGF', 'MECH.BGF'].map((file) =>
      podbay('asset', 'info', join(folder, file), '--json'),
    ),
  );
  const rgbSha256 = createHash('sha256').update(Buffer.from('ff00000000ff', 'hex')).digest('hex');
  expect(JSON.parse(image.stdout)).toMatchObject({ width: 1, height: 2, rgbSha256 });
  expect(JSON.parse(model.stdout)).toMatchObject({ triangles: 2, warnings: [] });
  expect(binary).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/BGF.*convert it/) });
});
