// Reads one file by itself, for someone who wants to know what it is. Its name may be wrong.
import { InputError } from '../input-error';
import { readAsset, type Asset, type Neighbours } from './asset';
import { assetKindOf, type AssetKind } from './card';
import { foreignFormatOf } from './foreign';
import { sniffKind } from './sniff';

export interface Inspection {
  asset: Exclude<Asset, { kind: 'part' }> | { kind: 'materials'; value: string[] };
  format: string;
  /** Why a pack would refuse it, or pass it by. */
  warnings: string[];
}

/** @throws InputError */
export async function inspectAsset(
  bytes: Uint8Array,
  file: string,
  neighbours: Neighbours,
): Promise<Inspection> {
  const name = file.toLowerCase().replace(/^.*[\\/]/, '');
  const sniffed = sniffKind(bytes);
  const { kind, format } = sniffed ?? byName(name);
  const refusal = bytes.length === 0 ? 'this file is empty' : foreignFormatOf(bytes, name);
  if (refusal) throw new InputError(refusal, { file });

  const warnings = new Set<string>();
  if (sniffed && assetKindOf(name) !== kind) {
    const extension = format === 'SoundFont' ? 'sf2' : format.toLowerCase();
    warnings.add(`this is a ${format} file, so in a pack its name must end in .${extension}`);
  }
  if (format === 'VMF') {
    const { readVmf } = await import('./model/division/read-vmf');
    const value = [...readVmf(bytes, file).keys()];
    return { asset: { kind: 'materials', value }, format, warnings: [...warnings] };
  }
  const tolerate = ({ message }: InputError): unknown => warnings.add(message);
  const asset = kind && (await readAsset(bytes, file, neighbours, { kind, tolerate }));
  if (asset && asset.kind !== 'part') return { asset, format, warnings: [...warnings] };
  const known = 'PNG, JPEG, TGA, PCX, glTF, GLB, VGF, VMF, WAV or SoundFont';
  throw new InputError(`this is no image, model or sound that Podbay reads: ${known}`, { file });
}

/** So that a file whose opening is damaged is refused by the reader that was meant. */
function byName(name: string): { kind: AssetKind | undefined; format: string } {
  const extension = name.replace(/^.*\./, '');
  return {
    kind: assetKindOf(name),
    format: extension === 'gltf' ? 'glTF' : extension.toUpperCase(),
  };
}
