// A recorded sound and a bank of them, whatever files they came from.
import { z } from 'zod';
import '../../no-eval';

/** In frames. The end is the first that is not in the loop. */
export type LoopPoints = readonly [start: number, end: number];

export interface RecordedSample {
  name: string;
  rate: number;
  seconds: number;
  /** Each from -1 to 1, or over the whole range of its integers. */
  channels: readonly (Float32Array | Int16Array)[];
  /** Without points, it is the whole of it that loops. */
  loop: LoopPoints | null;
}

export interface Waveform extends RecordedSample {
  channels: readonly Float32Array[];
  /** The note that it is a recording of, if it says. It need not be whole. */
  rootNote: number | null;
}

export type KeyRange = readonly [lowest: number, highest: number];

/** How a sample is played over a range of keys. */
export interface KeyZone<Sample> {
  sample: Sample;
  keys: KeyRange;
  /** The note at which the sample plays as it was made, but for its tuning. */
  rootNote: number;
  tuneCents: number;
  centsPerKey: number;
  gain: number;
  /** From -1, left, to 1. */
  pan: number;
  loops: boolean;
  /** Once it is let go, it plays on past the end of its loop. */
  leavesLoop: boolean;
  attackSeconds: number;
  /** After a hold it sinks to a share of its gain, at a rate of 100 dB in `seconds`. */
  decay: { holdSeconds: number; seconds: number; share: number } | null;
  releaseSeconds: number;
  /** Whether its release is a steady fall of gain to nothing, or of decibels by 100. */
  releaseCurve: 'gain' | 'decibels';
  lowPass: { hertz: number; resonanceDecibels: number } | null;
}

export interface BankZone extends KeyZone<RecordedSample> {
  velocities: KeyRange;
}

export interface BankPreset {
  bank: number;
  number: number;
  name: string;
  /** Those whose samples are in the file. */
  zones: readonly BankZone[];
  /** Some of its samples are in a sound card. */
  usesRom: boolean;
}

export interface SoundBank {
  version: 1 | 2;
  presets: readonly BankPreset[];
  sampleCount: number;
}

/** What two ranges share, if anything. */
export function overlapOf(a: KeyRange, b: KeyRange): KeyRange | null {
  const [lowest, highest] = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
  return lowest <= highest ? [lowest, highest] : null;
}

/** Points that reach outside a recording are brought in, and are none if that leaves no loop. */
export function loopWithin(frames: number, [start, end]: LoopPoints): LoopPoints | null {
  const loop = overlapOf([start, end], [0, frames]);
  return loop && loop[0] < loop[1] ? loop : null;
}

export const soundFactsSchema = z.object({
  rate: z.number(),
  channels: z.int(),
  frames: z.int(),
  hasLoop: z.boolean(),
});

const playingSchema = z.enum(['once', 'looped', 'rom', 'nothing']);

export const bankFactsSchema = z.object({
  presets: z.array(z.object({ bank: z.int(), number: z.int(), name: z.string() })),
  sampleCount: z.int(),
  version: z.int(),
  /** What each of the presets plays, in their order. */
  plays: z.array(playingSchema),
});

export function soundFactsOf({ rate, channels, loop }: Waveform): z.infer<typeof soundFactsSchema> {
  return { rate, channels: channels.length, frames: channels[0]?.length ?? 0, hasLoop: !!loop };
}

export function bankFactsOf(bank: SoundBank): z.infer<typeof bankFactsSchema> {
  const { presets, sampleCount, version } = bank;
  return {
    presets: presets.map(({ bank, number, name }) => ({ bank, number, name })),
    sampleCount,
    version,
    plays: presets.map(playingOf),
  };
}

function playingOf({ zones, usesRom }: BankPreset): z.infer<typeof playingSchema> {
  if (zones.length === 0) return usesRom ? 'rom' : 'nothing';
  return zones.some(({ loops }) => loops) ? 'looped' : 'once';
}
