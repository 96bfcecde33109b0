// Makes the zip that the console takes from whatever was dropped or chosen.
import {
  assertSize,
  formatLimit,
  InputError,
  isLitter,
  MAX_PACK_BYTES,
  MAX_PACK_FILES,
} from '@podbay/formats';
import { Zip, ZipDeflate } from 'fflate';

export interface Brought {
  name: string;
  /** Nothing is read before this. @throws InputError for what is too much to send. */
  zip(): Promise<File>;
}

/** Its path begins with the folder's name. */
type FolderFile = readonly [path: string, file: File];

export function broughtZip(file: File): Brought {
  return {
    name: file.name,
    zip() {
      assertSize(file, file.name, MAX_PACK_BYTES);
      return Promise.resolve(file);
    },
  };
}

export function broughtFolder(
  name: string,
  files: Iterable<FolderFile> | AsyncIterable<FolderFile>,
): Brought {
  return { name, zip: async () => zipOf(name, await admitted(name, files)) };
}

/** A drop's items must be taken before its event is over. */
export function broughtByDrop({ items }: DataTransfer): Brought[] {
  return [...items].flatMap((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return broughtFolder(entry.name, filesUnder(entry, ''));
    return file ? broughtZip(file) : [];
  });
}

async function* filesUnder(entry: FileSystemEntry, parent: string): AsyncGenerator<FolderFile> {
  const path = parent + entry.name;
  if (entry.isFile) {
    yield [
      path,
      await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)),
    ];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // It gives a hundred or so at a time, and then none.
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((...settle) => reader.readEntries(...settle));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const child of batch) if (!isLitter(child.name)) yield* filesUnder(child, `${path}/`);
  }
}

/** It stops early, as a slip of the hand may have brought a whole disk. */
async function admitted(
  name: string,
  files: Iterable<FolderFile> | AsyncIterable<FolderFile>,
): Promise<FolderFile[]> {
  const kept: FolderFile[] = [];
  const refuse = (reason: string): InputError => new InputError(reason, { file: name });
  let bytes = 0;
  for await (const [whole, file] of files) {
    const steps = whole.split('/').slice(1);
    if (steps.some(isLitter)) continue;
    kept.push([steps.join('/'), file]);
    bytes += file.size;
    if (kept.length > MAX_PACK_FILES) throw refuse(`a pack holds at most ${MAX_PACK_FILES} files`);
    if (bytes > MAX_PACK_BYTES)
      throw refuse(`this is too large: a pack holds at most ${formatLimit(MAX_PACK_BYTES)}`);
  }
  if (kept.length === 0) throw refuse('this folder is empty');
  return kept;
}

/** A piece at a time, so that the page never stalls. */
async function zipOf(name: string, files: readonly FolderFile[]): Promise<File> {
  const pieces: BlobPart[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece as Uint8Array<ArrayBuffer>);
  });
  for (const [path, file] of files) {
    const entry = new ZipDeflate(path, { level: 1 });
    zip.add(entry);
    const reader = file.stream().getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read())
      entry.push(read.value);
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  return new File(pieces, `${name}.zip`);
}
