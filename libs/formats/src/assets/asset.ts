// Reads an asset of any kind. Each kind's decoders are loaded only when one is met.
import { InputError } from '../input-error';
import { assetKindOf, type AssetCard, type AssetKind } from './card';
import { foreignFormatOf } from './foreign';
import { imageFactsOf, type Bitmap } from './image/image';
import { modelFactsOf, type Model } from './model/model';
import { bankFactsOf, soundFactsOf, type SoundBank, type Waveform } from './sound/sound';

export interface AssetValues {
  image: Bitmap;
  model: Model;
  sound: Waveform;
  bank: SoundBank;
  part: Uint8Array;
}

export type Asset = {
  [Kind in keyof AssetValues]: { kind: Kind; value: AssetValues[Kind] };
}[keyof AssetValues];

/** The bytes of another asset, by its lower-case name without folders, if there is one. */
export type Neighbours = (file: string) => Uint8Array | undefined;

interface Reading {
  /** By default, the one that its name says. */
  kind?: AssetKind;
  /** Told of a fault that it can be read in spite of, which would otherwise refuse it. */
  tolerate?: (fault: InputError) => void;
}

/** `file` is its lower-case name. @throws InputError */
export async function readAsset(
  bytes: Uint8Array,
  file: string,
  neighbours: Neighbours,
  { kind = assetKindOf(file), tolerate }: Reading = {},
): Promise<Asset> {
  const foreign = foreignFormatOf(bytes, file);
  if (foreign) throw new InputError(foreign, { file });
  switch (kind) {
    case 'image':
      return { kind, value: await (await import('./image/read-image')).readImage(bytes, file) };
    case 'model': {
      const { readModel } = await import('./model/read-model');
      return { kind, value: await readModel(bytes, file, neighbours, tolerate) };
    }
    case 'sound':
      return { kind, value: (await import('./sound/read-wav')).readWav(bytes, file) };
    case 'bank':
      return { kind, value: (await import('./sound/read-bank')).readBank(bytes, file) };
    case 'part':
      if (file.endsWith('.vmf')) (await import('./model/division/read-vmf')).readVmf(bytes, file);
      return { kind, value: bytes };
    case undefined:
      throw new InputError('this is no kind of asset that Podbay reads', { file });
  }
}

export function cardOf(asset: Asset, about: Omit<AssetCard<'part'>, 'kind'>): AssetCard {
  switch (asset.kind) {
    case 'image':
      return { ...about, kind: asset.kind, facts: imageFactsOf(asset.value) };
    case 'model':
      return { ...about, kind: asset.kind, facts: modelFactsOf(asset.value) };
    case 'sound':
      return { ...about, kind: asset.kind, facts: soundFactsOf(asset.value) };
    case 'bank':
      return { ...about, kind: asset.kind, facts: bankFactsOf(asset.value) };
    case 'part':
      return { ...about, kind: asset.kind };
  }
}
