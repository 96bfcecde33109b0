// A SoundFont's generators: the numbered settings of a zone, and what they come to.
import { overlapOf, type BankZone, type KeyRange, type RecordedSample } from './sound';

/** Those that are read. */
export const GENERATOR = {
  start: 0,
  end: 1,
  loopStart: 2,
  loopEnd: 3,
  coarseStart: 4,
  cutoff: 8,
  resonance: 9,
  coarseEnd: 12,
  pan: 17,
  attack: 34,
  hold: 35,
  decay: 36,
  sustain: 37,
  release: 38,
  instrument: 41,
  keys: 43,
  velocities: 44,
  coarseLoopStart: 45,
  fixedKey: 46,
  attenuation: 48,
  coarseLoopEnd: 50,
  coarseTune: 51,
  fineTune: 52,
  sample: 53,
  loopMode: 54,
  /** SoundFont 1 alone has this. */
  samplePitch: 55,
  scaleTuning: 56,
  rootKey: 58,
} as const;

export type GeneratorName = keyof typeof GENERATOR;
/** As signed numbers of 16 bits. */
export type Generators = Partial<Record<GeneratorName, number>>;

export interface SampleHeader {
  name: string;
  /** These four are places in the bank's sample data. */
  start: number;
  end: number;
  loopStart: number;
  loopEnd: number;
  rate: number;
  rootKey: number;
  correctionCents: number;
  /** -1 and 1 for the left and right of a stereo pair. */
  side: number;
  isInRom: boolean;
}

/** An instrument's zone, as one of a preset's zones plays it. */
export interface Layering {
  preset: Generators;
  instrument: Generators;
  header: SampleHeader;
}

/** What the two versions give in different units. */
export type Voicing = Pick<
  BankZone,
  | 'rootNote'
  | 'centsPerKey'
  | 'gain'
  | 'pan'
  | 'attackSeconds'
  | 'decay'
  | 'releaseSeconds'
  | 'releaseCurve'
  | 'lowPass'
>;

/** All that differs between SoundFont 1 and 2. */
export interface Dialect {
  version: 1 | 2;
  headerBytes: number;
  /** `names` is the `snam` chunk. */
  readHeaders(records: readonly Uint8Array[], names: Uint8Array | undefined): SampleHeader[];
  voice(layering: Layering): Voicing;
}

export const LOW_PASS_HERTZ = { min: 100, max: 8000 };
const MAX_RESONANCE_DECIBELS = 24;
const MAX_ENVELOPE_SECONDS = 30;
/** A shorter one clicks. */
const LEAST_RELEASE_SECONDS = 0.01;
const MAX_TUNE_CENTS = 12_000;
const LOOP_MODE = { always: 1, untilRelease: 3 };
export const NAME_BYTES = 20;

export function nameOf(record: Uint8Array): string {
  return String.fromCharCode(...record.subarray(0, NAME_BYTES))
    .replace(/\0.*/s, '')
    .trimEnd();
}

export function within(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** A preset's generator adds to its instrument's, or to the default. */
export function sumOf({ preset, instrument }: Layering, name: GeneratorName, plain = 0): number {
  return (instrument[name] ?? plain) + (preset[name] ?? 0);
}

/** Null where the preset's zone and the instrument's have no key or no velocity in common. */
export function rangesOf(layering: Layering): Pick<BankZone, 'keys' | 'velocities'> | null {
  const [keys, velocities] = (['keys', 'velocities'] as const).map((name) =>
    overlapOf(rangeOf(layering.preset[name]), rangeOf(layering.instrument[name])),
  );
  return keys && velocities ? { keys, velocities } : null;
}

/** Kept within what a voice can do. */
export function playingOf(
  layering: Layering,
  voicing: Voicing,
  { loop }: RecordedSample,
): Omit<BankZone, 'sample' | 'keys' | 'velocities'> {
  const { fixedKey = -1, loopMode = 0 } = layering.instrument;
  const { rootNote, centsPerKey, lowPass } = voicing;
  const isFixed = fixedKey >= 0 && fixedKey < 128;
  const tuneCents =
    100 * sumOf(layering, 'coarseTune') +
    sumOf(layering, 'fineTune') +
    layering.header.correctionCents +
    (isFixed ? (fixedKey - rootNote) * centsPerKey : 0);
  const mode = loopMode & 3;
  return {
    rootNote,
    tuneCents: within(tuneCents, -MAX_TUNE_CENTS, MAX_TUNE_CENTS),
    centsPerKey: isFixed ? 0 : centsPerKey,
    gain: Math.min(1, voicing.gain),
    pan: within(voicing.pan, -1, 1),
    loops: loop !== null && (mode === LOOP_MODE.always || mode === LOOP_MODE.untilRelease),
    leavesLoop: mode === LOOP_MODE.untilRelease,
    attackSeconds: within(voicing.attackSeconds, 0, MAX_ENVELOPE_SECONDS),
    decay: voicing.decay,
    releaseSeconds: within(voicing.releaseSeconds, LEAST_RELEASE_SECONDS, MAX_ENVELOPE_SECONDS),
    releaseCurve: voicing.releaseCurve,
    lowPass: lowPass && {
      hertz: within(lowPass.hertz, LOW_PASS_HERTZ.min, LOW_PASS_HERTZ.max),
      resonanceDecibels: within(lowPass.resonanceDecibels, 0, MAX_RESONANCE_DECIBELS),
    },
  };
}

function rangeOf(amount = 127 << 8): KeyRange {
  return [amount & 0xff, Math.min(127, (amount >> 8) & 0xff)];
}
