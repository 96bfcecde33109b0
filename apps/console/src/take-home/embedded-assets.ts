// A spool's assets, as the blocks of an offline page.
import { cardsIn, type AssetSource, type ContentFiles } from '@podbay/formats';
import { packedBlock } from './blocks';

/** Before they are deflated. A phone could not open a page with many more. */
export const MAX_EMBEDDED_BYTES = 64 * 2 ** 20;

export interface EmbeddedAssets {
  /** Each has its asset's hash for its id. */
  blocks: Buffer[];
  /** The files that the source lacks, and those that there is no room for. */
  lacking: string[];
  tooLarge: string[];
}

export async function embedAssets(
  content: ContentFiles,
  source: AssetSource,
): Promise<EmbeddedAssets> {
  const blocks = new Map<string, Buffer>();
  const [lacking, tooLarge]: [string[], string[]] = [[], []];
  let room = MAX_EMBEDDED_BYTES;
  for (const { file, sha256 } of cardsIn(content).sort((a, b) => a.bytes - b.bytes)) {
    if (blocks.has(sha256)) continue;
    const bytes = await source(sha256);
    if (!bytes) lacking.push(file);
    else if ((room -= bytes.length) < 0) tooLarge.push(file);
    else blocks.set(sha256, await packedBlock(sha256, bytes));
  }
  return { blocks: [...blocks.values()], lacking, tooLarge };
}
