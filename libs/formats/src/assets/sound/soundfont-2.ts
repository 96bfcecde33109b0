// SoundFont 2's sample headers and units: cents, centibels and timecents.
import {
  LOW_PASS_HERTZ,
  nameOf,
  sumOf,
  within,
  type Dialect,
  type GeneratorName,
  type Layering,
  type SampleHeader,
  type Voicing,
} from './generators';
import { viewOf } from './riff';

const SAMPLE_TYPE = { right: 2, left: 4, rom: 0x8000 };
const RATES = { min: 400, max: 768_000 };
const TIMECENTS = { min: -12_000, max: 8000 };
const OPEN_CENTS = 13_500;
/** The pitch of key 0, from which a cutoff is counted. */
const LOWEST_HERTZ = 8.176;
const FULL_PAN = 500;

export const SOUNDFONT_2: Dialect = {
  version: 2,
  headerBytes: 46,
  readHeaders: (records) => records.slice(0, -1).map(readHeader),
  voice,
};

function readHeader(record: Uint8Array): SampleHeader {
  const view = viewOf(record);
  const [key, type] = [view.getUint8(40), view.getUint16(44, true)];
  return {
    name: nameOf(record),
    start: view.getUint32(20, true),
    end: view.getUint32(24, true),
    loopStart: view.getUint32(28, true),
    loopEnd: view.getUint32(32, true),
    rate: within(view.getUint32(36, true), RATES.min, RATES.max),
    // A sample with no pitch has 255.
    rootKey: key < 128 ? key : 60,
    correctionCents: view.getInt8(41),
    side: type === SAMPLE_TYPE.left ? -1 : type === SAMPLE_TYPE.right ? 1 : 0,
    isInRom: (type & SAMPLE_TYPE.rom) !== 0,
  };
}

function voice(layering: Layering): Voicing {
  const { header } = layering;
  const { rootKey = -1 } = layering.instrument;
  const seconds = (name: GeneratorName): number =>
    2 ** (within(sumOf(layering, name, TIMECENTS.min), TIMECENTS.min, TIMECENTS.max) / 1200);
  const gain = (name: GeneratorName): number => 10 ** (-sumOf(layering, name) / 200);
  const hertz = LOWEST_HERTZ * 2 ** (sumOf(layering, 'cutoff', OPEN_CENTS) / 1200);
  const resonanceDecibels = sumOf(layering, 'resonance') / 10;
  const share = gain('sustain');
  return {
    rootNote: rootKey >= 0 && rootKey < 128 ? rootKey : header.rootKey,
    centsPerKey: within(sumOf(layering, 'scaleTuning', 100), 0, 1200),
    gain: gain('attenuation'),
    pan: sumOf(layering, 'pan', header.side * FULL_PAN) / FULL_PAN,
    attackSeconds: seconds('attack'),
    decay: share < 1 ? { holdSeconds: seconds('hold'), seconds: seconds('decay'), share } : null,
    releaseSeconds: seconds('release'),
    releaseCurve: 'decibels',
    lowPass: hertz <= LOW_PASS_HERTZ.max ? { hertz, resonanceDecibels } : null,
  };
}
