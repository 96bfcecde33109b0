// Reads a pack from the disk. No link inside it is ever followed.
import { InputError, isLitter, MAX_PACK_BYTES } from '@podbay/formats';
import { lstatSync, readdirSync, statSync, type Stats } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { describeFailure } from '../cli/failure';
import { readBytes } from '../cli/files';
import { gather, type Listed, type PackEntries } from './entries';
import { readPackZip } from './read-zip';

/** A folder, or a zip. @throws InputError when there is nothing there that can be read. */
export function readPackAt(path: string): PackEntries {
  const source = basename(resolve(path));
  return isFolder(path)
    ? gather(source, listFolder(path, ''))
    : readPackZip(readBytes(path, MAX_PACK_BYTES), source);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw new InputError(describeFailure(error, path));
  }
}

function* listFolder(root: string, folder: string): Generator<Listed> {
  for (const name of readdirSync(join(root, folder)).sort()) {
    if (isLitter(name)) continue;
    const path = folder + name;
    const stats = lstatSync(join(root, path));
    const [type, size] = [typeOf(stats), stats.isFile() ? stats.size : 0];
    yield { path, type, size, read: () => readBytes(join(root, path), size) };
    if (type === 'folder') yield* listFolder(root, `${path}/`);
  }
}

function typeOf(stats: Stats): Listed['type'] {
  if (stats.isSymbolicLink()) return 'link';
  if (stats.isDirectory()) return 'folder';
  return stats.isFile() ? 'file' : 'other';
}
