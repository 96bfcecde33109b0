import { MAX_PACK_FILES } from '@podbay/formats';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { broughtFolder } from './zipping';

const fileAt = (path: string, text = '') => [path, new File([text], path)] as const;

it('zips what is in a folder under its name, and leaves its litter behind', async () => {
  const files = [
    fileAt('Dunes/maps/Düne.MAP', '[map]'),
    fileAt('Dunes/empty.sld'),
    fileAt('Dunes/.git/HEAD'),
    fileAt('Dunes/maps/Thumbs.db'),
  ];
  const zip = await broughtFolder('Dunes', files).zip();
  const entries = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())));
  expect(zip.name).toBe('Dunes.zip');
  expect(entries.map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual([
    ['maps/Düne.MAP', '[map]'],
    ['empty.sld', ''],
  ]);
});

it('refuses a folder with nothing in it, and stops reading one without end', async () => {
  function* endless() {
    for (let count = 0; ; count++) yield fileAt(`Home/${count}.map`);
  }
  await expect(broughtFolder('Bare', []).zip()).rejects.toThrow('Bare: this folder is empty');
  await expect(broughtFolder('Home', endless()).zip()).rejects.toThrow(`${MAX_PACK_FILES} files`);
});
