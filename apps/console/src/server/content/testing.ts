// For tests of the console's packs: small packs that are made from what ships, and ways to send them.
import type { PackReceipt } from '@podbay/formats';
import { zipOf } from '../../packs/testing';
import { readShippedContent } from '../../shipped';
import type { TestConsole } from '../testing/test-console';
import { ContentFolder } from './content-folder';
import { SweeperService } from './sweeper.service';

export type TestFiles = Record<string, string | Uint8Array>;

const shipped = readShippedContent();

/** A TGA of one grey pixel. */
export function pixel(grey: number): Buffer {
  return Buffer.of(0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, grey, grey, grey);
}

export function retitled(file: string, title: string): string {
  return (shipped[file] ?? '').replace(/^title=.*$/m, `title=${title}`);
}

/** A map whose ground is the material `moon:dust`. */
export function dustyMap(title: string): string {
  return retitled('grass.map', title).replace('grass:turf', 'moon:dust');
}

/** A map with an image on its ground, a mech, and another name for a shipped rank. */
export function moonFiles(grey = 100): TestFiles {
  return {
    'maps/Moon.MAP': dustyMap('Moon'),
    'maps/moon.mat': '[material dust]\ntexture=dust.tga\n',
    'maps/dust.tga': pixel(grey),
    'stilt.mod': retitled('warden.mod', 'Stilt'),
    'careers.lst': retitled('careers.lst', 'Cadet'),
  };
}

export function upload(venue: TestConsole, name: string, files: TestFiles): Promise<PackReceipt> {
  return venue.must(`POST packs?file=${name}.zip`, zipOf(files));
}

/** The hashes that the content folder holds after a sweep. */
export async function swept(venue: TestConsole): Promise<string[]> {
  await venue.app.get(SweeperService).sweep();
  return new ContentFolder(venue.dataDir).hashes();
}
