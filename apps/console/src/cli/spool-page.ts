// `podbay spool page`.
import {
  formatLimit,
  MAX_SPOOL_BYTES,
  nameAssets,
  readSpool,
  type AssetSource,
} from '@podbay/formats';
import { Playback } from '@podbay/sim';
import { sha256Of } from '../sha256';
import { readPackAt } from '../packs';
import { assetsIn } from '../server/content/read-data-folder';
import { embedAssets, MAX_EMBEDDED_BYTES } from '../take-home/embedded-assets';
import { offlinePageOf } from '../take-home/offline-page';
import { sharedSpoolOf } from '../take-home/shared-spool';
import { readBytes, writeBytes } from './files';
import { print } from './output';
import { warnIfCut } from './spool';

interface PageOptions {
  out: string;
  data: string;
  pack?: string[];
}

export async function writePage(
  file: string,
  { out, data, pack = [] }: PageOptions,
): Promise<void> {
  const bytes = readBytes(file, MAX_SPOOL_BYTES);
  const playback = new Playback(readSpool(bytes, file));
  // The player reads every block as it opens, and a fault is better found here than at home.
  for (const block of playback.spool.blocks.keys()) playback.read(block);
  const assets = await embedAssets(playback.mission.files.content, sourceOf(pack, data));
  const page = Buffer.concat(await offlinePageOf(await sharedSpoolOf(bytes, file), assets.blocks));
  writeBytes(out, page);
  print(`Wrote ${out} (${(page.length / 1e6).toFixed(2)} MB). It plays in a browser, offline.`);
  warnIfCut(playback);

  const warn = (files: string[], why: string): void => {
    if (files.length > 0)
      console.error(`podbay: ${out} has stand-ins for ${nameAssets(files)}: ${why}`);
  };
  warn(assets.lacking, "name the console's folder with --data, or the pack with --pack");
  warn(assets.tooLarge, `a page holds at most ${formatLimit(MAX_EMBEDDED_BYTES)} of assets`);
}

/** Only hashes count, so a pack need not be sound, nor the very version that was flown. */
function sourceOf(packs: string[], dataDir: string): AssetSource {
  const files = packs.flatMap((path) => readPackAt(path).files).flatMap(({ bytes }) => bytes ?? []);
  const packed = new Map(files.map((bytes) => [sha256Of(bytes), bytes]));
  const stored = assetsIn(dataDir);
  return async (sha256) => packed.get(sha256) ?? stored(sha256);
}
