// A `[sample]` page: the recipe that a sample is synthesised from, as strands that are summed.
import type { PageReader, Value } from '../notation/reader';
import { readOptions, readPair, readSpan } from './patch-options';

const WAVES = ['sine', 'saw', 'square', 'metal', 'noise', 'rumble', 'crackle'] as const;
const FILTERS = ['low', 'band', 'high'] as const;

export type Sweep = readonly [from: number, to: number];

export interface Strand {
  wave: (typeof WAVES)[number];
  /** Its pitch. For `crackle`, its clicks a second. */
  hertz: Sweep;
  filter: { kind: (typeof FILTERS)[number]; hertz: Sweep; resonance: number } | null;
  /** Both sweeps are nearly over after this long. */
  glideSeconds: number;
  startSeconds: number;
  attackSeconds: number;
  holdSeconds: number;
  /** The time that it takes to fall by 40 dB. With none, it lasts as long as the sample. */
  decaySeconds: number | null;
  /** Its peak, beside the other strands'. */
  level: number;
  /** Phase modulation, by a sine at a ratio of its pitch. */
  fm: readonly [ratio: number, radians: number];
  tremolo: readonly [hertz: number, depth: number];
  /** It moves the filter as well as the pitch. */
  vibrato: readonly [hertz: number, depth: number];
  repeat: readonly [times: number, everySeconds: number];
}

export interface Recipe {
  name: string;
  seconds: number;
  /** Its end runs into its start without a click. */
  isSeamless: boolean;
  /** How hard the sum is pushed into saturation. */
  drive: number;
  echo: readonly [seconds: number, feedback: number] | null;
  strands: readonly Strand[];
}

const SECONDS = { min: 0, max: 12 };
const HERTZ = { min: 0.1, max: 12_000 };
const SHARE = { min: 0, max: 1 };
const MAX_STRANDS = 16;

export function readRecipe(page: PageReader): Recipe {
  const lines = page.all('wave');
  if (lines.length === 0 || lines.length > MAX_STRANDS) {
    throw page.fault(`expected from 1 to ${MAX_STRANDS} wave lines`);
  }
  const echo = page.optional('echo');
  const seconds = page.get('seconds').number({ ...SECONDS, min: 0.01 });
  return {
    name: page.label,
    seconds,
    isSeamless: page.optional('seamless')?.flag() ?? false,
    drive: page.optional('drive')?.number({ min: 0, max: 20 }) ?? 0,
    echo: echo ? readPair(echo, { min: 0.001, max: 2 }, { min: 0, max: 0.9 }) : null,
    strands: lines.map((line) => readStrand(line, seconds)),
  };
}

function readStrand(line: Value, sampleSeconds: number): Strand {
  return readOptions(line, (first, options) => {
    const wave = first.choice(WAVES);
    const seconds = (key: string, min = 0): number | undefined =>
      options.optional(key)?.number({ ...SECONDS, min });
    const wobble = (key: string): [number, number] => {
      const value = options.optional(key);
      return value ? readPair(value, HERTZ, SHARE) : [0, 0];
    };
    const [fm, repeat] = [options.optional('fm'), options.optional('repeat')];
    const decaySeconds = seconds('decay', 0.001) ?? null;
    return {
      wave,
      hertz: wave === 'noise' || wave === 'rumble' ? [1, 1] : readSpan(options.get('hz'), HERTZ),
      filter: readFilter(options),
      glideSeconds: seconds('glide', 0.001) ?? decaySeconds ?? sampleSeconds,
      startSeconds: options.optional('at')?.number({ min: 0, max: sampleSeconds }) ?? 0,
      attackSeconds: seconds('attack') ?? 0.001,
      holdSeconds: seconds('hold') ?? 0,
      decaySeconds,
      level: options.optional('level')?.number({ min: 0, max: 4 }) ?? 1,
      fm: fm ? readPair(fm, { min: 0, max: 32 }, { min: 0, max: 32 }) : [0, 0],
      tremolo: wobble('tremolo'),
      vibrato: wobble('vibrato'),
      repeat: repeat ? readPair(repeat, { min: 1, max: 64 }, SECONDS) : [1, 0],
    };
  });
}

function readFilter(options: PageReader): Strand['filter'] {
  const kind = FILTERS.find((name) => options.optional(name));
  if (!kind) return null;
  return {
    kind,
    hertz: readSpan(options.get(kind), { ...HERTZ, min: 20 }),
    resonance: options.optional('q')?.number({ min: 0.3, max: 40 }) ?? 0.7,
  };
}
