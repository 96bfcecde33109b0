// Opens a glTF with the library, which is shown no file but that one, and no network.
import { GLB_BUFFER, Logger, PlatformIO, type Document } from '@gltf-transform/core';
import { InputError } from '../../../input-error';
import type { Neighbours } from '../../asset';
import { checkSizes, readOutline, type Outline, type Refuse } from './outline';

const NOT_YET_READ = new Uint8Array(0);
/** A scheme, a drive or a root. */
const ABSOLUTE = /^([a-z][a-z0-9+.-]*:|[\\/])/i;

export interface GltfSource {
  document: Document;
  outline: Outline;
  refuse: Refuse;
  /** By its place among the images. A neighbour is asked for only now. */
  imageBytes(index: number): Uint8Array;
}

class OneFileIO extends PlatformIO {
  constructor(private unread: Uint8Array<ArrayBuffer>) {
    super();
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected readURI(): Promise<Uint8Array | string> {
    const bytes = this.unread;
    this.unread = NOT_YET_READ;
    return Promise.resolve(bytes);
  }

  protected resolve(): string {
    return '';
  }

  protected dirname(): string {
    return '';
  }
}

/** @throws InputError */
export async function openGltf(
  bytes: Uint8Array,
  file: string,
  neighbours: Neighbours,
): Promise<GltfSource> {
  const refuse: Refuse = (reason) => new InputError(reason, { file });
  // The library reads words straight from the buffer, so it is given an aligned one of its own.
  const io = new OneFileIO(new Uint8Array(bytes)).setLogger(new Logger(Logger.Verbosity.SILENT));
  const { json, resources } = await io.readAsJSON(file).catch(() => {
    throw refuse('this is not glTF 2.0, or it is damaged or cut short');
  });
  const outline = readOutline(json, refuse);

  const bytesAt = (uri: string): Uint8Array => {
    const held = resources[uri];
    return held && held !== NOT_YET_READ ? held : neighbourAt(uri, neighbours, refuse);
  };
  const bufferBytes = outline.buffers.map(({ uri }) => {
    if (!uri) return resources[GLB_BUFFER]?.length ?? 0;
    return (resources[uri] = bytesAt(uri) as Uint8Array<ArrayBuffer>).length;
  });
  checkSizes(outline, bufferBytes, refuse);

  // Left without offsets of their own, the library gives sparse data the offset of its accessor.
  const accessors = json.accessors?.map((accessor, index) => ({
    ...accessor,
    sparse: outline.accessors[index]?.sparse,
  }));
  const document = await io
    .readJSON({ json: { ...json, accessors, extensionsRequired: [] }, resources })
    .catch(() => {
      throw refuse('this glTF is damaged: it names something that it does not have');
    });
  const textures = document.getRoot().listTextures();
  const imageBytes = (index: number): Uint8Array => {
    const uri = outline.images[index]?.uri;
    return uri ? bytesAt(uri) : (textures[index]?.getImage() ?? NOT_YET_READ);
  };
  return { document, outline, refuse, imageBytes };
}

/** Folders are only for people, so all that counts of a path is its last name. */
function neighbourAt(uri: string, neighbours: Neighbours, refuse: Refuse): Uint8Array {
  const path = unescaped(uri);
  if (ABSOLUTE.test(path)) {
    throw refuse(`it names ${path.slice(0, 200)}, which is outside the pack; use a relative path`);
  }
  const name = (path.split(/[\\/]/).at(-1) ?? '').normalize().toLowerCase();
  const bytes = neighbours(name);
  if (!bytes) throw refuse(`it needs ${name.slice(0, 200)}, which is missing`);
  return bytes;
}

/** Some exporters do not escape a name, and so leave a bare percent sign in it. */
function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
