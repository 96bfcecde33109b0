// Placeholder.
import type { Neighbours } from '../asset';
import type { Model } from './model';

export function readVgf(bytes: Uint8Array, file: string, neighbours: Neighbours): Model {
  throw new Error(`${file}: ${bytes.length}`);
}
