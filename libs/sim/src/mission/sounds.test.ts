// Sound files are read, and bound to each mech, when a mission loads.
import { Content, itemAt, layersOf, writeCard, zonesOf } from '@podbay/formats';
import { expect, it } from 'vitest';
import { missionOf, SHIPPED_CONTENT, SHIPPED_VEHICLES } from '../testing';
import { assembleMission } from './mission';
import { readMissionSounds } from './sounds';

const SAMPLE = '[sample tone]\nseconds=1\nwave=sine hz=440\n';
const { egg, seats: pair } = missionOf([{}, { vehicle: 'goad' }]);

function soundsWith(files: Record<string, string>) {
  const content = new Content({ ...SHIPPED_CONTENT, ...files });
  const sounds = readMissionSounds(content, pair);
  content.refuseUnread();
  return sounds;
}

it('binds the shipped sounds to every mech, once for each subsystem of a class', () => {
  const { seats, sounds } = missionOf(SHIPPED_VEHICLES.map((vehicle) => ({ vehicle })));
  for (const { index, blueprint } of seats) {
    const { cockpit } = itemAt(sounds.bySeat, index);
    const charges = cockpit.filter(({ name }) => name === 'laser charge');
    const lasers = blueprint.weapons.filter(({ family }) => family === 'laser');
    expect(charges.map(({ tests }) => tests[0]?.fact)).toEqual(
      lasers.map((w) => `${w.name}.state`),
    );
    for (const { patch } of charges) expect(zonesOf(patch)[0]?.releaseSeconds).toBe(1.309);
  }
});

it('lets a vehicle replace a page in a file of its own name', () => {
  const { bySeat } = soundsWith({ 'goad.snd': '[step foot]\npatch=clang' });
  expect(bySeat.map(({ step }) => step.map(({ patch }) => patch.name))).toEqual([
    ['step'],
    ['clang'],
  ]);
});

it('picks a patch’s zones by key, and layers those that overlap', () => {
  const { bySeat } = soundsWith({
    'test.pch': `${SAMPLE}[patch split]\nzone=tone keys=0>59 root=48\nzone=clang keys=55>127 lowpass=900 resonance=6`,
    'warden.snd': '[step foot]\npatch=split',
  });
  const zones = zonesOf(itemAt(itemAt(bySeat, 0).step, 0).patch);
  const samplesAt = (note: number) => layersOf(zones, note).map(({ sample }) => sample.name);
  expect([40, 57, 59.6].map(samplesAt)).toEqual([['tone'], ['tone', 'clang'], ['clang']]);
  expect(zones).toMatchObject([
    { rootNote: 48, lowPass: null },
    { rootNote: 60, lowPass: { hertz: 900, resonanceDecibels: 6 } },
  ]);
});

it('takes a recording only into the missions that can play it', () => {
  const facts = { rate: 8000, channels: 1, frames: 800, hasLoop: false };
  const about = { file: 'rain.wav', sha256: '0'.repeat(64), bytes: 1644, needs: [] };
  const content = {
    ...SHIPPED_CONTENT,
    'rain.wav': writeCard({ ...about, kind: 'sound', facts }),
    'wet.pch': '[sample rainfall]\nreplace=yes\nfile=rain.wav',
  };
  const taken = (['rain', 'clear'] as const).map(
    (weather) =>
      assembleMission({ ...egg, weather, hosts: [] }, { egg: '', content }).assets.missing,
  );
  expect(taken).toEqual([['rain.wav'], []]);
});

it.each([
  ['[cockpit x]\npatch=blip\non=HUD.mood changes', ':3: warden publishes no HUD.mood'],
  [
    '[cockpit x]\nclass=Generator\npatch=blip\non=rpm rises',
    ':4: warden publishes no GeneratorA.rpm',
  ],
  ['[cockpit x]\nclass=Toaster\npatch=blip\non=state changes', ':2: unknown class "Toaster"'],
  [
    '[cockpit x]\npatch=blip\non=HUD.locked rises',
    ':3: on: expected an attribute that is a number',
  ],
  ['[cockpit x]\npatch=blip\non=HUD.locked is maybe', ':3: unknown on "maybe"'],
  [
    '[cockpit x]\nclass=Emitter\npatch=charge\nif=state is loadng',
    ':4: unknown if "loadng"; expected one of: loading, loaded',
  ],
  ['[cockpit x]\nclass=Emitter\npatch=blip\non=state is jammed', ':4: unknown on "jammed"'],
  ['[cockpit x]\npatch=blip\non=GeneratorA.state not off of', ':3: unknown on "of"'],
  ['[cockpit x]\npatch=blip\non=GeneratorA.heatState is hot', ':3: unknown on "hot"'],
  ['[mission x]\npatch=blip\non=kills rises', ':1: [mission x] belongs to no one vehicle'],
  ['[fire x]\npatch=blip\nif=family is sword', ':3: unknown if "sword"'],
  ['[fire x]\npatch=blip\nvolumeBy=speed 0>1 0>1', ':3: unknown volumeBy "speed"'],
  ['[fire x]\npatch=blip\nnoteBy=blast 2 0>1', ':3: noteBy: expected an attribute and two ranges'],
  ['[fire x]\npatch=kazoo', ':2: patch: expected the name of a patch or a sample'],
  ['[fire x]\npatch=klaxon', ':2: patch: expected a patch that does not loop'],
  ['[mech x]\npatch=blip', ':2: patch: expected a patch that loops'],
  ['[fire x]\npatch=blip\nloudness=1', ':3: [fire x] takes no loudness'],
  ['[dance x]\npatch=blip', ':1: [dance x] expected a name that starts with one of'],
])('refuses the binding %j', (text, message) => {
  expect(() => soundsWith({ 'warden.snd': text })).toThrow(`warden.snd${message}`);
});

it.each([
  ['wave=flute hz=440', ':4: unknown wave "flute"'],
  ['wave=sine hz=440 colour=red', ':4: [wave sine] takes no colour'],
  ['wave=sine hz=1>2>3', ':4: hz: expected a number, or two with >'],
  ['wave=sine hz=440 fm=2', ':4: fm: expected two numbers'],
  ['[patch p]\nzone=tone lowpass=9000', ':5: lowpass: expected a number from 100 to 8000'],
  ['[patch p]\nzone=tone keys=70>60', ':5: keys: expected the lower key first'],
  ['[patch p]\nzone=ghost', ':5: zone: expected the name of a sample'],
  [`[patch p]\n${'zone=tone\n'.repeat(26)}`, ':4: [patch p] has over 25 layers'],
  ['[sample blip]\nseconds=1\nwave=noise', ':4: [sample blip] is in another file too'],
])('refuses the patch %j', (text, message) => {
  expect(() => soundsWith({ 'test.pch': SAMPLE + text })).toThrow(`test.pch${message}`);
});
