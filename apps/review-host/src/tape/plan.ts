// A tape's measurements: its frames, its parts and its bit rate.
import { MAX_TAPE_BYTES, type TapeJob } from '@podbay/formats';
import { SOUND_BITS_PER_SECOND } from './codecs';

/** The most that an interruption loses. */
export const PART_SECONDS = 4;
/** Of each pixel of each frame: about 4 Mbit/s at 720p. */
const BITS_PER_PIXEL = 0.15;
const MIN_BITS_PER_SECOND = 300_000;
/** An encoder overshoots its bit rate, so a long tape aims this far under the console's limit. */
const SHARE_OF_LIMIT = 0.7;

export interface Plan {
  width: number;
  height: number;
  framesPerSecond: number;
  frames: number;
  /** A whole number of frames, and so up to half of one away from the reel's. */
  seconds: number;
  bitsPerSecond: number;
  parts: Part[];
}

export interface Part {
  firstFrame: number;
  frames: number;
}

export function planOf(
  { height, framesPerSecond }: Pick<TapeJob, 'height' | 'framesPerSecond'>,
  reelSeconds: number,
): Plan {
  // H.264 wants even sides.
  const width = 2 * Math.round((height * 16) / 9 / 2);
  const frames = Math.max(1, Math.round(reelSeconds * framesPerSecond));
  const seconds = frames / framesPerSecond;
  const wanted = Math.max(MIN_BITS_PER_SECOND, width * height * framesPerSecond * BITS_PER_PIXEL);
  const affordable = (MAX_TAPE_BYTES * 8 * SHARE_OF_LIMIT) / seconds - SOUND_BITS_PER_SECOND;
  const bitsPerSecond = Math.round(Math.min(wanted, affordable));
  const partFrames = PART_SECONDS * framesPerSecond;
  const parts = Array.from({ length: Math.ceil(frames / partFrames) }, (_, part) => ({
    firstFrame: part * partFrames,
    frames: Math.min(partFrames, frames - part * partFrames),
  }));
  return { width, height, framesPerSecond, frames, seconds, bitsPerSecond, parts };
}
