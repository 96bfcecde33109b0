// Makes WAV files and SoundFonts for tests, with no help from the library that reads them.
import { GENERATOR, type GeneratorName, type Generators } from './generators';
import { latin1Bytes, viewOf, writeChunk } from './riff';

/** Numbers of so many bytes each, with the lowest byte first. */
export function littleEndian(bytes: number, ...values: number[]): Uint8Array {
  return Uint8Array.from({ length: bytes * values.length }, (_, at) =>
    Math.floor((values[Math.floor(at / bytes)] ?? 0) / 256 ** (at % bytes)),
  );
}

export function sineOf(hertz: number, frames: number, rate = 44_100): number[] {
  return Array.from(
    { length: frames },
    (_, at) => 0.5 * Math.sin((2 * Math.PI * hertz * at) / rate),
  );
}

export interface TestWav {
  /** From -1 to just under 1. */
  channels?: number[][];
  rate?: number;
  bits?: number;
  isFloat?: boolean;
  isExtensible?: boolean;
  /** Its end is the first frame that is not in it. */
  loop?: [start: number, end: number];
  rootNote?: number;
  /** Whole chunks, to go before its data. */
  extras?: Uint8Array[];
}

/** With no options, a tenth of a second of 441 Hz. */
export function makeWav(wav: TestWav = {}): Uint8Array {
  const { rate = 44_100, channels = [sineOf(441, rate / 10, rate)], isFloat, loop, rootNote } = wav;
  const { bits = isFloat ? 32 : 16, isExtensible, extras = [] } = wav;
  const [width, tag] = [bits / 8, isFloat ? 3 : 1];
  const levels = (channels[0] ?? []).flatMap((_, at) => channels.map((wave) => wave[at] ?? 0));
  const data = new Uint8Array(levels.length * width);
  for (const [at, level] of levels.entries()) {
    const whole = Math.round(level * 2 ** (bits - 1)) + (bits === 8 ? 128 : 0);
    if (!isFloat) data.set(littleEndian(width, whole), at * width);
    else viewOf(data)[bits === 32 ? 'setFloat32' : 'setFloat64'](at * width, level, true);
  }
  const format = [
    littleEndian(2, isExtensible ? 0xfffe : tag, channels.length),
    littleEndian(4, rate, rate * width * channels.length),
    littleEndian(2, width * channels.length, bits),
  ];
  const extension = [
    littleEndian(2, 22, bits),
    littleEndian(4, 0, tag, 0x00100000, 0xaa000080, 0x719b3800),
  ];
  const note = rootNote ?? 0;
  const sampler = [
    littleEndian(4, 0, 0, 0, Math.floor(note), (note % 1) * 2 ** 32, 0, 0, loop ? 1 : 0, 0),
    ...(loop ? [littleEndian(4, 0, 0, loop[0], loop[1] - 1, 0, 0)] : []),
  ];
  return writeChunk('RIFF', [
    latin1Bytes('WAVE'),
    writeChunk('fmt ', isExtensible ? [...format, ...extension] : format),
    ...extras,
    writeChunk('data', [data]),
    ...(loop || rootNote ? [writeChunk('smpl', sampler)] : []),
  ]);
}

export interface TestSample {
  name?: string;
  wave?: number[];
  loop?: [start: number, end: number];
  isInRom?: boolean;
  /** SoundFont 2 alone has these. */
  rate?: number;
  rootKey?: number;
  correctionCents?: number;
  side?: 'left' | 'right';
}

export interface TestBank {
  version?: number;
  samples?: TestSample[];
  /** The zones of each. */
  instruments?: Generators[][];
  presets?: { name?: string; bank?: number; number?: number; zones?: Generators[] }[];
}

/** The amount of a `keys` or `velocities` generator. */
export const span = (lowest: number, highest: number): number => lowest + 256 * highest;

/** With no options, a SoundFont 2 whose preset 0 plays a tenth of a second of 441 Hz. */
export function makeBank(bank: TestBank = {}): Uint8Array {
  const { version = 2, samples = [{}], instruments = [[{ sample: 0 }]], presets = [{}] } = bank;
  const isOld = version === 1;
  const chunk = (id: string, ...parts: Uint8Array[]) => writeChunk(id, parts, !isOld);
  const list = (kind: string, ...parts: Uint8Array[]) => chunk('LIST', latin1Bytes(kind), ...parts);
  const modulators = new Uint8Array(isOld ? 6 : 10);
  const upper = tablesOf(presets.map(({ zones = [{ instrument: 0 }] }) => zones));
  const lower = tablesOf(instruments);
  const { data, headers } = layOut(samples, isOld);
  const presetRecords = upper.firstZones.flatMap((first, at) => {
    const { name = `Preset ${at}`, number = at, bank = 0 } = presets[at] ?? { name: 'EOP' };
    return [nameBytes(name), littleEndian(2, number, bank, first), new Uint8Array(12)];
  });
  const names = samples.map(({ name = 'Tone' }) => nameBytes(name));
  return chunk(
    'RIFF',
    latin1Bytes('sfbk'),
    // The name's length is odd.
    list('INFO', chunk('INAM', latin1Bytes('Test\0')), chunk('ifil', littleEndian(2, version, 0))),
    list(
      'sdta',
      ...(isOld ? [chunk('snam', ...names)] : []),
      ...(data.length > 0 ? [chunk('smpl', ...data)] : []),
    ),
    list(
      'pdta',
      chunk('phdr', ...presetRecords),
      chunk('pbag', ...upper.bags),
      chunk('pmod', modulators),
      chunk('pgen', ...upper.entries),
      chunk('inst', ...lower.firstZones.flatMap((at) => [nameBytes('Part'), littleEndian(2, at)])),
      chunk('ibag', ...lower.bags),
      chunk('imod', modulators),
      chunk('igen', ...lower.entries),
      chunk('shdr', ...headers, new Uint8Array(isOld ? 0 : 46)),
    ),
  );
}

function nameBytes(name: string): Uint8Array {
  return latin1Bytes(name.padEnd(20, '\0'));
}

function layOut(samples: TestSample[], isOld: boolean) {
  const data: Uint8Array[] = [];
  let next = 0;
  const headers = samples.flatMap((sample) => {
    const { name = 'Tone', wave = sineOf(441, 4410), loop = [0, 0], isInRom, side } = sample;
    const start = isInRom && isOld ? 500_000 : next;
    const places = littleEndian(4, start, start + wave.length, start + loop[0], start + loop[1]);
    if (!isInRom) {
      data.push(new Uint8Array(Int16Array.from(wave, (level) => level * 2 ** 15).buffer));
      next += wave.length;
    }
    if (isOld) return [places];
    const type = (side ? { right: 2, left: 4 }[side] : 1) + (isInRom ? 0x8000 : 0);
    return [
      nameBytes(name),
      places,
      littleEndian(4, sample.rate ?? 44_100),
      littleEndian(1, sample.rootKey ?? 60, sample.correctionCents ?? 0),
      littleEndian(2, 0, type),
    ];
  });
  return { data, headers };
}

/** Each table ends with its terminal record, and each zone with its link. */
function tablesOf(owners: Generators[][]) {
  const firstZones: number[] = [];
  const bags: Uint8Array[] = [];
  const entries: Uint8Array[] = [];
  const isLink = (name: string) => Number(name === 'sample' || name === 'instrument');
  for (const zones of [...owners, [{ start: 0 }]]) {
    firstZones.push(bags.length);
    for (const zone of zones) {
      bags.push(littleEndian(2, entries.length, 0));
      for (const [name, amount] of Object.entries(zone).sort(([a], [b]) => isLink(a) - isLink(b))) {
        entries.push(littleEndian(2, GENERATOR[name as GeneratorName], amount));
      }
    }
  }
  return { firstZones, bags, entries };
}
