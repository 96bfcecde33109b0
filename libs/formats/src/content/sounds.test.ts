// Recordings in patches, and what a pack's own small files do to the sounds beneath them.
import { beforeAll, expect, it } from 'vitest';
import { cardOf, readAsset } from '../assets/asset';
import { Assets } from '../assets/assets';
import { writeCard } from '../assets/card';
import { makeBank, makeWav, span } from '../assets/sound/testing';
import { itemAt } from '../invariant';
import { Content, type ContentFiles } from './content';
import { layersOf, pitchOf, zonesOf } from './patch';
import { readPatches } from './patch-book';
import { readSoundSheets } from './sounds';

const wave = [0, 0.5, 0, -0.5];
const BYTES = Object.entries({
  'big zap.wav': makeWav({ channels: [wave] }),
  'hum.wav': makeWav({ channels: [wave], loop: [1, 3], rootNote: 72 }),
  'blank.wav': makeWav({ channels: [[]] }),
  'kit.sf2': makeBank({
    samples: [...['low', 'soft', 'hard'].map((name) => ({ name, wave })), { isInRom: true }],
    instruments: [
      [
        { keys: span(0, 47), rootKey: 36, attenuation: 200, release: 1200, sample: 0 },
        { keys: span(48, 127), velocities: span(0, 63), sample: 1 },
        { keys: span(48, 127), velocities: span(64, 127), sample: 2 },
      ],
      [{ sample: 3 }],
    ],
    presets: [{ number: 5, zones: [{ instrument: 1 }] }, { bank: 128, number: 5 }, { zones: [] }],
  }),
});
const BASE = {
  'base.pch': `[sample laser]\nseconds=1\nwave=noise\n[sample motor]\nseconds=1\nseamless=yes\nwave=noise
    [patch engine]\nzone=motor release=0.6`,
  'sounds.snd': `[fire laser]\npatch=laser\n[mech engine]\npatch=engine
    [mission open air]\npatch=motor\ngroup=place`,
};

const cards: Record<string, string> = {};
let assets: Assets;

beforeAll(async () => {
  for (const [at, [file, bytes]] of BYTES.entries()) {
    const about = { file, sha256: String(at).padStart(64, '0'), bytes: bytes.length, needs: [] };
    cards[file] = writeCard(cardOf(await readAsset(bytes, file, () => undefined), about));
  }
  assets = new Assets(cards);
  await assets.load(async (sha256) => itemAt(BYTES, Number(sha256))[1]);
});

function readWith(files: ContentFiles, map = 'mesa') {
  const content = new Content({ ...BASE, ...cards, ...files });
  const { common } = readSoundSheets(content, { map });
  content.refuseUnread();
  return { ...common, taken: content.openedFiles() };
}

function zonesIn(text: string) {
  const content = new Content({ ...cards, 'a.pch': text });
  return zonesOf(itemAt(readPatches(content), 0), assets);
}

it('plays a WAV at its own root and loop, or at those that it is given', () => {
  const own = itemAt(zonesIn('[sample a]\nfile=HUM.WAV'), 0);
  expect(own).toMatchObject({ loops: true, sample: { loop: [1, 3], rate: 44_100 } });
  expect(pitchOf(own, 60)).toBe(0.5);

  const sample = '[sample b]\nfile=Big Zap.wav\nloopFrames=2>4\nroot=48\nlevel=0.5\ntune=-1200';
  const given = itemAt(zonesIn(`[patch a]\nzone=b level=0.5 release=2 keys=40>70\n${sample}`), 0);
  expect(given).toMatchObject({ loops: true, gain: 0.25, releaseSeconds: 2, keys: [40, 70] });
  expect([given.sample, pitchOf(given, 60)]).toMatchObject([{ loop: [2, 4] }, 1]);
});

it('picks a preset by its number, and its zones by key and velocity', () => {
  const heard = (options: string, note: number) =>
    layersOf(zonesIn(`[patch a]\nbank=kit.sf2\npreset=128:5 ${options}`), note);
  expect(heard('', 47)).toMatchObject([{ sample: { name: 'low' }, releaseSeconds: 2 }]);
  expect(heard('', 48)).toMatchObject([{ sample: { name: 'hard' } }]);
  expect(heard('velocity=63', 48)).toMatchObject([{ sample: { name: 'soft' } }]);
  expect(heard('keys=0>40', 47)).toEqual([]);

  const drum = itemAt(heard('note=36 level=2 release=1', 60), 0);
  expect(drum).toMatchObject({
    gain: expect.closeTo(0.2),
    releaseSeconds: 1,
    releaseCurve: 'gain',
  });
  expect(pitchOf(drum, 60)).toBe(1);
});

it('has no zones for an asset that is not loaded', () => {
  const { fire } = readWith({ 'a.pch': '[sample laser]\nreplace=yes\nfile=hum.wav' });
  expect(zonesOf(itemAt(fire, 0).patch, new Assets(cards))).toEqual([]);
});

it('replaces a sound by name, and loops a recording only when its binding holds it', () => {
  const { fire, mech } = readWith({
    'a.pch':
      '[sample laser]\nreplace=yes\nfile=hum.wav\n[sample motor]\nreplace=yes\nfile=big zap.wav',
  });
  expect([...fire, ...mech].map(({ patch }) => zonesOf(patch, assets))).toMatchObject([
    [{ sample: { name: 'hum.wav' }, loops: false }],
    [{ sample: { name: 'big zap.wav' }, loops: true, releaseSeconds: 0.6 }],
  ]);
});

it('loops a recording that is layered with a loop, unless its line says not to', () => {
  const { mech } = readWith({
    'a.pch': `[sample zap]\nfile=big zap.wav
      [patch engine]\nreplace=yes\nzone=motor\nzone=zap\nzone=zap loop=no`,
  });
  const zones = zonesOf(itemAt(mech, 0).patch, assets);
  expect(zones.map(({ loops }) => loops)).toEqual([true, true, false]);
});

it('replaces a patch with a sample, and a sample with a patch', () => {
  const { fire, mech } = readWith({
    'a.pch': `[sample engine]\nreplace=yes\nfile=hum.wav
      [patch laser]\nreplace=yes\nbank=kit.sf2\npreset=128:5 keys=60>60`,
  });
  expect([...fire, ...mech].map(({ patch }) => zonesOf(patch, assets))).toMatchObject([
    [{ sample: { name: 'hard' } }],
    [{ sample: { name: 'hum.wav' } }],
  ]);
});

const PACK = {
  'pack.pch': `[sample zap]\nfile=big zap.wav\n[sample hum]\nfile=hum.wav
    [patch spare]\nbank=kit.sf2\npreset=128:5`,
  'pack.snd': `[fire laser]\npatch=zap\n[mission moon]\npatch=hum\nif=map is moon\ngroup=place
    [cockpit unbound]\npatch=spare\non=state changes`,
};

it('adds pages from any other file, ahead of those that are there, or replaces them', () => {
  const { fire, mission } = readWith(PACK, 'moon');
  expect([...fire, ...mission].map(({ patch }) => patch.name)).toEqual(['zap', 'hum', 'motor']);
  const ownOnly = readWith({ 'goad.mod': '', 'goad.snd': '[fire laser]\npatch=unheard' });
  expect(ownOnly.fire).toMatchObject([{ patch: { name: 'laser' } }]);
});

it('takes only the assets that can be heard, and reads the same from what it took', () => {
  const assetsIn = (files: ContentFiles) => Object.keys(files).filter((file) => file in cards);
  const { taken, fire } = readWith(PACK);
  expect(assetsIn(taken)).toEqual(['big zap.wav']);
  expect(assetsIn(readWith(PACK, 'moon').taken)).toEqual(['big zap.wav', 'hum.wav']);
  expect(readSoundSheets(new Content(taken), { map: 'mesa' }).common.fire).toEqual(fire);
});

it.each([
  ['[sample a]\nfile=gone.wav', '2: the content has no file named gone.wav'],
  ['[sample a]\nfile=kit.sf2', '2: kit.sf2 is no sound'],
  ['[sample a]\nfile=blank.wav', '2: blank.wav has no sound in it'],
  ['[sample a]\nfile=hum.wav\nloopFrames=1>9', '3: loopFrames: expected a number from 0 to 4'],
  ['[sample a]\nfile=hum.wav\nloopFrames=3>1', '3: loopFrames: expected a first frame and a later'],
  ['[patch a]\npreset=5', '1: [patch a] expected a value for bank'],
  ['[patch a]\nbank=kit.sf2\npreset=1', '3: kit.sf2 has no preset 1; it has 5, 128:5, 2'],
  ['[patch a]\nbank=kit.sf2\npreset=piano', '3: preset: expected a whole number'],
  ['[patch a]\nbank=kit.sf2\npreset=2', '3: preset 2 of kit.sf2 plays no sample'],
  [
    '[patch a]\nbank=kit.sf2\npreset=0:5',
    "3: preset 5 of kit.sf2 cannot be played: its samples are in a sound card's ROM",
  ],
  [
    '[sample laser]\nfile=hum.wav',
    '1: [sample laser] is in another file too, at base.pch:1; give replace=yes',
  ],
  [
    '[sample lazer]\nreplace=yes\nfile=hum.wav',
    '1: [sample lazer] has no sample or patch of its name',
  ],
])('refuses %j', (text, message) => {
  const content = new Content({ ...BASE, ...cards, 'pack.pch': text });
  expect(() => readPatches(content)).toThrow(`pack.pch:${message}`);
});

it('refuses a recording that is told to loop where nothing would stop it', () => {
  expect(() =>
    readWith({ 'a.pch': '[sample laser]\nreplace=yes\nfile=hum.wav\nloop=yes' }),
  ).toThrow('sounds.snd:2: patch: expected a patch that does not loop, found "laser" of a.pch');
});
