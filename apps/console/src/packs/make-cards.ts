// Decodes each of a pack's assets, to be sure that it can be, and writes its card.
import {
  assetKindOf,
  cardOf,
  cardsIn,
  problemAt,
  problemOf,
  readAsset,
  writeCard,
  type ContentFiles,
  type Problem,
} from '@podbay/formats';
import { sha256Of } from '../sha256';

/** By file. A model is read with the pack's own files, and with no others. */
export async function makeCards(
  files: ReadonlyMap<string, Uint8Array>,
  problems: Problem[],
): Promise<Map<string, string>> {
  const cards = new Map<string, string>();
  for (const [file, bytes] of files) {
    if (!assetKindOf(file)) continue;
    const needs = new Set<string>();
    const neighbours = (other: string): Uint8Array | undefined => {
      const found = assetKindOf(other) && files.get(other);
      if (found && other !== file) needs.add(other);
      return found;
    };
    try {
      const asset = await readAsset(bytes, file, neighbours);
      const about = { file, sha256: sha256Of(bytes), bytes: bytes.length };
      cards.set(file, writeCard(cardOf(asset, { ...about, needs: [...needs].sort() })));
    } catch (error) {
      problems.push(problemOf(error, file));
    }
  }
  return cards;
}

/** A model beneath was checked with its own buffers and materials, and may be junk with others. */
export function findSwappedParts(own: ContentFiles, beneath: ContentFiles): Problem[] {
  const isSwapped = (file: string): boolean =>
    assetKindOf(file) === 'part' && file in own && own[file] !== beneath[file];
  return cardsIn(beneath)
    .filter(({ file }) => !(file in own))
    .flatMap(({ file: model, needs }) =>
      needs
        .filter(isSwapped)
        .map((file) => problemAt({ file }, `another pack's ${model} has a part of this name`)),
    );
}
