// What the two versions of SoundFont share, and what SoundFont 2 makes of its generators.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../input-error';
import { itemAt } from '../../invariant';
import type { Generators } from './generators';
import { readBank } from './read-bank';
import { bankFactsOf } from './sound';
import { makeBank, makeWav, span, type TestBank, type TestSample } from './testing';

const RAMP = Array.from({ length: 100 }, (_, at) => at / 2 ** 15);
const read = (bank: TestBank) =>
  readBank(makeBank({ samples: [{ wave: RAMP }], ...bank }), 'a.sf2');
const zonesIn = (bank: TestBank) => itemAt(read(bank).presets, 0).zones;

function zoneOf(instrument: Generators, preset: Generators = {}, sample: TestSample = {}) {
  const zones = zonesIn({
    samples: [{ wave: RAMP }, { wave: RAMP, ...sample }, { wave: RAMP }],
    instruments: [[{ ...instrument, sample: 1 }]],
    presets: [{ zones: [{ ...preset, instrument: 0 }] }],
  });
  return itemAt(zones, 0);
}

it('lists presets in the file’s order, with what each plays, and no terminal record', () => {
  const bank = read({
    samples: [{ wave: RAMP, loop: [10, 90] }, { isInRom: true }],
    instruments: [[{ sample: 0 }], [{ sample: 0, loopMode: 1 }], [{ sample: 1 }]],
    presets: [
      { name: 'Twenty letters, this', number: 9 },
      { name: 'Kit', bank: 128, number: 0, zones: [{ instrument: 1 }, { instrument: 2 }] },
      { name: 'Piano', number: 1, zones: [{ instrument: 2 }] },
      { name: 'Blank', number: 2, zones: [] },
    ],
  });
  expect(bankFactsOf(bank)).toEqual({
    version: 2,
    sampleCount: 2,
    presets: [
      { bank: 0, number: 9, name: 'Twenty letters, this' },
      { bank: 128, number: 0, name: 'Kit' },
      { bank: 0, number: 1, name: 'Piano' },
      { bank: 0, number: 2, name: 'Blank' },
    ],
    plays: ['once', 'looped', 'rom', 'nothing'],
  });
});

it('plays a zone with no generators as its sample is', () => {
  expect(zoneOf({}, {}, { name: 'Hum', rate: 8000, rootKey: 255 })).toMatchObject({
    sample: { name: 'Hum', rate: 8000, seconds: 100 / 8000 },
    keys: [0, 127],
    velocities: [0, 127],
    rootNote: 60,
    tuneCents: 0,
    centsPerKey: 100,
    gain: 1,
    pan: 0,
    loops: false,
    decay: null,
    lowPass: null,
  });
});

it('lets a zone override its global zone, and adds a preset’s generators to an instrument’s', () => {
  const zones = zonesIn({
    instruments: [[{ fineTune: 1 }, { sample: 0 }, { fineTune: 2, sample: 0 }, { fineTune: 3 }]],
    presets: [{ zones: [{ fineTune: 10 }, { instrument: 0 }, { fineTune: 20, instrument: 0 }] }],
  });
  expect(zones.map(({ tuneCents }) => tuneCents)).toEqual([11, 12, 21, 22]);
});

it('keeps the keys and velocities that a preset’s zone and an instrument’s share', () => {
  const zones = zonesIn({
    instruments: [
      [
        { keys: span(0, 39), sample: 0 },
        { keys: span(40, 80), velocities: span(64, 127), sample: 0 },
      ],
    ],
    presets: [{ zones: [{ keys: span(50, 127), velocities: span(0, 100), instrument: 0 }] }],
  });
  expect(zones).toMatchObject([{ keys: [50, 80], velocities: [64, 100] }]);
});

it('tunes by the root key, the tuning generators and the sample’s correction', () => {
  const sample = { rootKey: 69, correctionCents: -7 };
  expect(zoneOf({ coarseTune: -2, fineTune: 30 }, { coarseTune: 1 }, sample)).toMatchObject({
    rootNote: 69,
    tuneCents: -77,
  });
  // A preset has no say in the root key.
  expect(zoneOf({ rootKey: 48 }, { rootKey: 5, scaleTuning: -50 }, sample)).toMatchObject({
    rootNote: 48,
    centsPerKey: 50,
  });
  expect(zoneOf({ fixedKey: 72 })).toMatchObject({ tuneCents: 1200, centsPerKey: 0 });
});

it('moves a sample’s ends and its loop by their offsets', () => {
  const offsets = { start: 5, end: -10, loopStart: 1, loopEnd: -2 };
  const coarse = { coarseStart: 1, start: 5 - 32_768, coarseLoopEnd: -1, loopEnd: 32_766 };
  for (const generators of [offsets, { ...offsets, ...coarse }]) {
    const { channels, loop } = zoneOf(generators, { start: 9 }, { loop: [20, 80] }).sample;
    const wave = itemAt(channels, 0);
    expect([wave[0], wave.at(-1), loop]).toEqual([5, 89, [16, 73]]);
  }
});

it('loops in modes 1 and 3, and leaves the loop in mode 3', () => {
  const zones = [0, 1, 2, 3].map((loopMode) => zoneOf({ loopMode }, {}, { loop: [20, 80] }));
  expect(zones.map(({ loops }) => loops)).toEqual([false, true, false, true]);
  expect(zones.map(({ leavesLoop }) => leavesLoop)).toEqual([false, false, false, true]);
  expect(zoneOf({ loopMode: 1 }).loops).toBe(false);
});

it('reads level, pan, envelope and filter in their own units', () => {
  const level = { attenuation: 150, pan: -400 };
  const envelope = { attack: -1200, hold: 0, decay: 2400, sustain: 400, release: 0 };
  const preset = { attenuation: 50, pan: 150, release: 1200, cutoff: 1200 };
  expect(zoneOf({ ...level, ...envelope, cutoff: 6900, resonance: 60 }, preset)).toMatchObject({
    gain: expect.closeTo(0.1),
    pan: -0.5,
    attackSeconds: 0.5,
    decay: { holdSeconds: 1, seconds: 4, share: expect.closeTo(0.01, 5) },
    releaseSeconds: 2,
    releaseCurve: 'decibels',
    lowPass: { hertz: expect.closeTo(880, 0), resonanceDecibels: 6 },
  });
});

it('puts each of a stereo pair on its side, unless its zone says otherwise', () => {
  const zones = zonesIn({
    samples: [{ side: 'left' }, { side: 'right' }],
    instruments: [[{ sample: 0 }, { sample: 1 }, { pan: 250, sample: 1 }]],
  });
  expect(zones.map(({ pan }) => pan)).toEqual([-1, 1, 0.5]);
});

const crowd = <T>(zone: T): T[] => Array<T>(320).fill(zone);

it.each<[string, Uint8Array]>([
  ['this is not a SoundFont', makeWav()],
  ['SoundFont 3 is not read', makeBank({ version: 3 })],
  ['it has no phdr chunk', makeBank().subarray(0, 500)],
  ['its shdr chunk ends within a record', makeBank().subarray(0, -3)],
  ['"Part" plays a sample that it lacks', makeBank({ instruments: [[{ sample: 1 }]] })],
  ['plays an instrument that it lacks', makeBank({ presets: [{ zones: [{ instrument: 1 }] }] })],
  [
    'this is too large',
    makeBank({
      instruments: [crowd({ sample: 0 })],
      presets: [{ zones: crowd({ instrument: 0 }) }],
    }),
  ],
])('refuses a file, saying "%s"', (reason, bytes) => {
  expect(() => readBank(bytes, 'a.sf2')).toThrow(/^a\.sf2: /);
  expect(() => readBank(bytes, 'a.sf2')).toThrow(reason);
});

it.each([1, 2])(
  'reads a damaged SoundFont %d or refuses it, and never fails otherwise',
  (version) => {
    const whole = makeBank({
      version,
      samples: [{ wave: [0, 0.5, 0], loop: [0, 2] }],
      instruments: [[{ pan: 1 }, { loopMode: 1, attenuation: 9, release: 5, sample: 0 }]],
    });
    const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
    const property = fc.property(damage, (changes) => {
      const bytes = whole.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      try {
        const zones = readBank(bytes, 'a.sf2').presets.flatMap((preset) => preset.zones);
        return zones.every((zone) => zone.gain <= 1 && zone.sample.seconds > 0);
      } catch (error) {
        return error instanceof InputError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  },
);
