// What is known of SoundFont 1. The banks made here have unpadded chunks and a `pmod` of 6 bytes.
import { expect, it } from 'vitest';
import { pitchOf } from '../../content/patch';
import { itemAt } from '../../invariant';
import { readAsset } from '../asset';
import type { Generators } from './generators';
import { readBank } from './read-bank';
import { bankFactsOf } from './sound';
import { makeBank, type TestBank } from './testing';

const read = (bank: TestBank) => readBank(makeBank({ version: 1, ...bank }), 'a.sbk');

function zoneOf(instrument: Generators, preset: Generators = {}) {
  const { presets } = read({
    samples: [{ wave: [0, 0.5] }],
    instruments: [[{ ...instrument, sample: 0 }]],
    presets: [{ zones: [{ ...preset, instrument: 0 }] }],
  });
  return itemAt(itemAt(presets, 0).zones, 0);
}

it.each([
  [1, 'audio1.res'],
  [1, 'a.sf2'],
  [2, 'a.sbk'],
])('knows SoundFont %d by its content, in %s', async (version, file) => {
  const asset = await readAsset(makeBank({ version }), file, () => undefined);
  expect(asset).toMatchObject({ kind: 'bank', value: { version, sampleCount: 1 } });
});

it('names samples from snam, has no terminal header, and numbers presets as they say', () => {
  const { presets, sampleCount } = read({
    samples: [
      { name: 'Step', wave: [0.5] },
      { name: 'Charge', wave: [0, 0.25, -0.5, 0], loop: [1, 3] },
    ],
    instruments: [[{ loopMode: 1, sample: 1 }]],
    presets: [{ number: 77 }, { number: 3 }],
  });
  expect([sampleCount, presets.map(({ number }) => number)]).toEqual([2, [77, 3]]);
  expect(itemAt(presets, 0).zones).toMatchObject([
    {
      loops: true,
      sample: { name: 'Charge', loop: [1, 3], channels: [Int16Array.of(0, 8192, -16_384, 0)] },
    },
  ]);
});

it('lists a bank that has no sample data, or that points past it into ROM', () => {
  expect(bankFactsOf(read({ samples: [{ isInRom: true }] }))).toMatchObject({
    sampleCount: 1,
    plays: ['rom'],
  });
  const mixed = read({
    samples: [{ isInRom: true }, {}],
    instruments: [[{ sample: 0 }], [{ sample: 0 }, { sample: 1 }]],
    presets: [{}, { zones: [{ instrument: 1 }] }],
  });
  expect(bankFactsOf(mixed).plays).toEqual(['rom', 'once']);
  expect(itemAt(mixed.presets, 1).zones).toHaveLength(1);
});

it.each<[Generators, number, number]>([
  [{}, 6000, 0],
  [{ samplePitch: 7200 }, 7200, 0],
  [{ samplePitch: 6637 }, 6637, 0],
  [{ rootKey: 48 }, 4800, 0],
  [{ samplePitch: 7225, rootKey: 48 }, 4825, 0],
  [{ samplePitch: 7200, coarseTune: -3, fineTune: 40 }, 7200, -260],
])('gives %j its rate at note 60', (generators, rootCents, tuning) => {
  const zone = zoneOf(generators);
  expect(zone.sample.rate * pitchOf(zone, 60)).toBeCloseTo(
    44_100 * 2 ** ((6000 - rootCents + tuning) / 1200),
  );
});

it('takes attenuation 127 for full volume, and 0.375 dB off for each step below', () => {
  const zones = [zoneOf({}), ...[127, 111, 0].map((attenuation) => zoneOf({ attenuation }))];
  zones.push(zoneOf({ attenuation: 111 }, { attenuation: 119 }));
  expect(zones.map(({ gain }) => 20 * Math.log10(gain))).toEqual(
    [0, 0, -6, -47.625, -9].map((decibels) => expect.closeTo(decibels)),
  );
});

it('pans from 0 to 127', () => {
  const zones = [zoneOf({}), ...[0, 64, 127].map((pan) => zoneOf({ pan }))];
  expect(zones.map(({ pan }) => pan)).toEqual([0, -1, 0, 1]);
});

it('times its envelope in milliseconds', () => {
  expect(zoneOf({ attack: 250, release: 1309 })).toMatchObject({
    attackSeconds: 0.25,
    releaseSeconds: 1.309,
    releaseCurve: 'gain',
  });
  expect(zoneOf({ release: 1309 }, { release: 500 }).releaseSeconds).toBe(0.5);
});

it('spreads its filter from 100 Hz up, and opens it at the last step', () => {
  expect([0, 126, 127].map((cutoff) => zoneOf({ cutoff, resonance: 40 }).lowPass)).toEqual([
    { hertz: 100, resonanceDecibels: 6 },
    { hertz: expect.closeTo(7729, 0), resonanceDecibels: 6 },
    null,
  ]);
});
