// Finds the ffprobe that the tapes' test examines a video with.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where it is installed for a user who is not root. */
export const OWN_FFMPEG = fileURLToPath(new URL('../node_modules/.cache/ffmpeg', import.meta.url));

/**
 * `PODBAY_FFPROBE`, or one on the path, or the checkout's own.
 * @returns {string | undefined}
 */
export function findFfprobe() {
  if (process.env.PODBAY_FFPROBE) return process.env.PODBAY_FFPROBE;
  return ['ffprobe', join(OWN_FFMPEG, 'bin', 'ffprobe')].find(
    (command) => spawnSync(command, ['-version']).status === 0,
  );
}
