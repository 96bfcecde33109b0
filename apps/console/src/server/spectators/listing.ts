// All that there is to watch. The console draws it up from its missions, and a relay from the feed.
import type { AssetCard, BroadcastSettings, ScoreRow } from '@podbay/formats';
import type { Candidate } from './choose';
import type { ChunkLog } from './chunk-log';

/** A sixth as many messages as a station gets, for a wait that the picture's delay hides. */
export const CHUNK_INTERVAL_MS = 100;

export interface Stream {
  readonly id: string;
  /** The same bytes until the egg is amended. A relay has none until it has caught up. */
  readonly opening: Uint8Array | null;
  /** Those that its opening names. */
  readonly assets: readonly AssetCard[];
  readonly chunks: ChunkLog;
}

export interface Showing extends Candidate {
  stream: Stream;
  /** A trial or a drill is not. */
  isPublic: boolean;
  settings: BroadcastSettings;
  scores: ScoreRow[] | null;
  isVoid: boolean;
}

export interface Listing {
  venueName: string;
  settings: BroadcastSettings;
  /** The operator's switch. */
  watchOpen: boolean;
  showings: readonly Showing[];
  /** A relay's: it does not hear its console, or cannot read what it hears. */
  fault?: 'silence' | 'version';
}

/** Those that a stranger may watch. */
export function publicShowings({ watchOpen, showings }: Listing): Showing[] {
  return showings.filter(({ isPublic }) => isPublic && watchOpen);
}

export function namesAsset({ assets }: Stream, sha256: string): boolean {
  return assets.some((card) => card.sha256 === sha256);
}
