// A stored pack as the console holds it, and what a stack of them adds up to.
import {
  cardsIn,
  type ApiError,
  type AssetCard,
  type ContentFiles,
  type StoredPack,
} from '@podbay/formats';
import type { Pack } from '../database/generated/client';
import { Edition } from './edition';

export interface Layer {
  row: Pack;
  files: ContentFiles;
  cards: AssetCard[];
  /** Why it is left out although it is on. */
  problems: ApiError[];
}

/** @throws InputError for a card that cannot be read. */
export function layerOf(row: Pack, files: ContentFiles): Layer {
  return { row, files, cards: cardsIn(files), problems: [] };
}

export function isLaid({ row, problems }: Layer): boolean {
  return row.isOn && problems.length === 0;
}

export function editionOf(shipped: Edition, layers: readonly Layer[]): Edition {
  const laid = layers.filter(isLaid);
  if (laid.length === 0) return shipped;
  return new Edition(
    laid.reduce<ContentFiles>((all, { files }) => ({ ...all, ...files }), shipped.files),
    Edition.keyOf(laid.map(({ row }) => row.textSha256)),
  );
}

/** Every file of the content folder that is its own. */
export function hashesOf({ row, cards }: Layer): string[] {
  return [row.zipSha256, row.textSha256, ...cards.map(({ sha256 }) => sha256)];
}

export function describeLayers(shipped: ContentFiles, layers: readonly Layer[]): StoredPack[] {
  const owners = new Map(Object.keys(shipped).map((file) => [file, 'shipped']));
  return layers.map((layer) => {
    const { id, name, title, description, hash, isOn, uploadedAt, zipBytes } = layer.row;
    const sizes = new Map(layer.cards.map(({ file, bytes }) => [file, bytes]));
    const files = Object.entries(layer.files).map(([file, text]) => ({
      file,
      bytes: sizes.get(file) ?? Buffer.byteLength(text),
      overrides: owners.get(file) ?? null,
    }));
    if (isLaid(layer)) for (const { file } of files) owners.set(file, title);
    return {
      ...{ id, name, title, description, hash, isOn },
      uploadedAt: uploadedAt.toISOString(),
      bytes: zipBytes,
      files,
      problems: layer.problems,
    };
  });
}
