// Reads a model in whichever format its name says.
import type { Neighbours } from '../asset';
import type { Model } from './model';
import { readGltf } from './read-gltf';
import { readVgf } from './read-vgf';

/** @throws InputError */
export async function readModel(
  bytes: Uint8Array,
  file: string,
  neighbours: Neighbours,
): Promise<Model> {
  return (file.endsWith('.vgf') ? readVgf : readGltf)(bytes, file, neighbours);
}
