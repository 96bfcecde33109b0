// A spool is a recorded mission: its egg, its content, and the room's log in blocks.
import type { MissionFiles } from '../api/station-link';

/** Stored spools of every earlier version must go on opening. */
export const SPOOL_VERSION = 2;

/** A snapshot frame and the batches up to the next one, which makes it a place to seek to. */
export interface Block {
  startTick: number;
  frames: Uint8Array;
}

export interface Recording {
  files: MissionFiles;
  blocks: Block[];
}

/** A block as a spool holds it. */
export interface PackedBlock {
  startTick: number;
  data: Uint8Array;
}

export interface PackedRecording {
  files: MissionFiles;
  blocks: readonly PackedBlock[];
}

/** The names that a spool uses inside its MCAP container. */
export const MCAP_NAMES = {
  profile: 'podbay.spool',
  metadata: 'podbay',
  egg: 'mission.egg',
  content: 'content.json.gz',
  topic: 'blocks',
} as const;
