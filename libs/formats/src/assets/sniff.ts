// What an asset is by its bytes, whatever it is called.
import type { AssetKind } from './card';
import { imageFormatOf } from './image/image-format';
import { hasMark } from './signature';

/** Of a text file, no more is looked at. */
const OPENING_BYTES = 4096;

export function sniffKind(bytes: Uint8Array): { kind: AssetKind; format: string } | undefined {
  if (hasMark(bytes, 'glTF')) return { kind: 'model', format: 'GLB' };
  if (hasMark(bytes, 'WAVE', 8)) return { kind: 'sound', format: 'WAV' };
  if (hasMark(bytes, 'sfbk', 8)) return { kind: 'bank', format: 'SoundFont' };
  const image = imageFormatOf(bytes);
  if (image) return { kind: 'image', format: image };

  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES))
    .replace(/^\xef\xbb\xbf/, '')
    .trimStart();
  if (/^DIV-VIZ2/i.test(opening)) {
    const [first] = /\b(OBJECT|MATERIAL)(?=\s*[({])/i.exec(opening.replace(/\/\/.*/g, '')) ?? [];
    const isLibrary = first?.toUpperCase() === 'MATERIAL';
    return isLibrary ? { kind: 'part', format: 'VMF' } : { kind: 'model', format: 'VGF' };
  }
  const isGltf = /^\{[^]*"(asset|accessors|buffers|meshes|nodes|scenes)"\s*:/.test(opening);
  return isGltf ? { kind: 'model', format: 'glTF' } : undefined;
}
