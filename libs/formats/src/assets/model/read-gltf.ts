// Placeholder.
import type { Neighbours } from '../asset';
import type { Model } from './model';

export function readGltf(bytes: Uint8Array, file: string, neighbours: Neighbours): Promise<Model> {
  throw new Error(`${file}: ${bytes.length}`);
}
