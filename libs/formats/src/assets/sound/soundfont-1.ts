// SoundFont 1's sample headers and units: milliseconds, and a sound card's steps from 0 to 127.
import {
  LOW_PASS_HERTZ,
  NAME_BYTES,
  nameOf,
  within,
  type Dialect,
  type GeneratorName,
  type Layering,
  type SampleHeader,
  type Voicing,
} from './generators';
import { viewOf } from './riff';

/** A sample that was recorded at another rate makes up for it in its pitch. */
const RATE = 44_100;
const NATURAL_KEY = 60;
const TOP_STEP = 127;
const MIDDLE_STEP = 64;
const DECIBELS_PER_STEP = 0.375;
const RESONANCE_DECIBELS_PER_STEP = 0.15;

export const SOUNDFONT_1: Dialect = {
  version: 1,
  headerBytes: 16,
  readHeaders: (records, names = new Uint8Array()) =>
    records.map((record, at) => readHeader(record, nameOf(names.subarray(at * NAME_BYTES)))),
  voice,
};

function readHeader(record: Uint8Array, name: string): SampleHeader {
  const view = viewOf(record);
  return {
    name,
    start: view.getUint32(0, true),
    end: view.getUint32(4, true),
    loopStart: view.getUint32(8, true),
    loopEnd: view.getUint32(12, true),
    rate: RATE,
    rootKey: NATURAL_KEY,
    correctionCents: 0,
    side: 0,
    isInRom: false,
  };
}

/** A preset's attenuation and pan add to its instrument's. The rest are no offsets, and replace. */
function voice({ preset, instrument }: Layering): Voicing {
  const latest = (name: GeneratorName): number | undefined => preset[name] ?? instrument[name];
  const seconds = (name: GeneratorName): number => ((latest(name) ?? 0) & 0xffff) / 1000;
  const [pitch, rootKey] = [latest('samplePitch') ?? 100 * NATURAL_KEY, latest('rootKey') ?? -1];
  const rootCents = rootKey >= 0 && rootKey < 128 ? 100 * rootKey + (pitch % 100) : pitch;
  const cutoff = latest('cutoff') ?? TOP_STEP;
  const { min, max } = LOW_PASS_HERTZ;
  return {
    rootNote: within(rootCents / 100, 0, 128),
    centsPerKey: 100,
    gain: gainOf(instrument.attenuation) * gainOf(preset.attenuation),
    pan: panOf(instrument.pan) + panOf(preset.pan),
    attackSeconds: seconds('attack'),
    decay: null,
    releaseSeconds: seconds('release'),
    releaseCurve: 'gain',
    lowPass:
      cutoff < TOP_STEP
        ? {
            hertz: min * (max / min) ** (cutoff / TOP_STEP),
            resonanceDecibels: (latest('resonance') ?? 0) * RESONANCE_DECIBELS_PER_STEP,
          }
        : null,
  };
}

function gainOf(step = TOP_STEP): number {
  return 10 ** (((within(step, 0, TOP_STEP) - TOP_STEP) * DECIBELS_PER_STEP) / 20);
}

function panOf(step = MIDDLE_STEP): number {
  return within((step - MIDDLE_STEP) / (TOP_STEP - MIDDLE_STEP), -1, 1);
}
