// Reads a model in whichever format its bytes are, or else its name says.
import type { InputError } from '../../input-error';
import type { Neighbours } from '../asset';
import { sniffKind } from '../sniff';
import type { Model } from './model';

/** `tolerate` is told of each material that a VGF cannot have. @throws InputError */
export async function readModel(
  bytes: Uint8Array,
  file: string,
  neighbours: Neighbours,
  tolerate?: (fault: InputError) => void,
): Promise<Model> {
  const format = sniffKind(bytes)?.format ?? (/\.vgf$/i.test(file) ? 'VGF' : 'glTF');
  if (['VGF', 'VMF'].includes(format)) {
    return (await import('./read-vgf')).readVgf(bytes, file, neighbours, tolerate);
  }
  return (await import('./read-gltf')).readGltf(bytes, file, neighbours);
}
