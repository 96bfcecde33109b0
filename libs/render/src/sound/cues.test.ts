// What is cued, and when, for worlds laid out by hand.
import { Content, itemAt, readSoundSheets } from '@podbay/formats';
import { World } from '@podbay/sim';
import { SHIPPED_CONTENT, shot, stand, tell, worldOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { Cues } from './cues';
import { STILL, type Cue, type Facts, type Hearing } from './hearing';

const { mission } = worldOf([{}, { vehicle: 'flicker' }, { vehicle: 'bastille' }]);
const named = (cues: Cue[], name: string): Cue[] => cues.filter((cue) => cue.binding.name === name);

/** The listener stands at the origin, and faces -Z. */
function hearingOf(world: World, tick: number, more: Partial<Hearing> = {}): Hearing {
  const listener = { eye: STILL, yaw: 0, pitch: 0, seat: null };
  return {
    world,
    tick,
    phase: 'running',
    clock: null,
    speed: 1,
    listener,
    instruments: null,
    ...more,
  };
}

function worldWith(...mechs: Parameters<typeof stand>[2][]): World {
  const world = new World(mission);
  mechs.forEach((motion, seat) => stand(world, seat, motion));
  return world;
}

/** The tick at which each of a walking warden's steps sounds, when it is asked so often. */
function stepsOf(everyTicks: number, motion = {}): (Cue & { tick: number })[] {
  const cues = new Cues(100);
  const steps = [];
  for (let tick = 100; tick <= 280; tick += everyTicks) {
    const stride = ((tick - 100) / 60 + 0.25) % 1;
    const walk = { gait: 'walk', speed: 8, targetSpeed: 8, strideRate: 1, ...motion } as const;
    const found = named(cues.at(hearingOf(worldWith({ ...walk, tick, stride }), tick)), 'foot');
    steps.push(...found.map((cue) => ({ ...cue, tick: tick + cue.delaySeconds * 60 })));
  }
  return steps;
}

it('sounds each step at its footfall, at sixty steps a second or at ten', () => {
  const { footfalls } = itemAt(mission.seats, 0).blueprint;
  for (const everyTicks of [1, 6]) {
    const strides = stepsOf(everyTicks).map(({ tick }) => (tick - 100) / 60 + 0.25);
    expect(strides).toHaveLength(3 * footfalls.walk.length);
    for (const stride of strides) {
      const misses = footfalls.walk.map((at) => Math.abs(stride - at - Math.round(stride - at)));
      expect(Math.min(...misses)).toBeLessThan(0.001);
    }
  }
});

it('treads harder with speed and with acceleration', () => {
  const volumeOf = (motion = {}): number => itemAt(stepsOf(6, motion), 0).volume;
  expect(volumeOf({ speed: 28, targetSpeed: 28 })).toBeGreaterThan(volumeOf());
  expect(volumeOf({ targetSpeed: 28, acceleration: 30 })).toBeGreaterThan(volumeOf());
});

it('gives a heavier mech a lower engine', () => {
  const engines = named(new Cues(100).at(hearingOf(worldWith({}, {}, {}), 100)), 'engine');
  const [middling, light, heavy] = engines.map(({ note }) => note);
  expect(engines.map(({ note }) => note).sort()).toEqual([heavy, middling, light]);
});

it('cues a shot once, even when a snapshot tells of it again', () => {
  const [world, cues] = [worldWith({ x: 50 }), new Cues(100)];
  tell(world, 101, shot(101, 0));
  expect(named(cues.at(hearingOf(world, 104)), 'ppc')).toMatchObject([
    { key: null, place: { position: { x: 50 } } },
  ]);
  const packets = structuredClone(world.snapshot(105));
  world.receive({ kind: 'snapshot', tick: 105, roomTick: 105, epoch: 1, packets });
  expect(named(cues.at(hearingOf(world, 105)), 'ppc')).toEqual([]);
});

it('keeps quiet about what came before a seek, and about stale news', () => {
  const world = worldWith({});
  tell(world, 101, shot(101, 0));
  expect(named(new Cues(105).at(hearingOf(world, 105)), 'ppc')).toEqual([]);
  expect(named(new Cues(100).at(hearingOf(world, 160)), 'ppc')).toEqual([]);
});

it.each([1, 0.25])(
  'staggers a tick’s explosions by 0.1 s of mission time, at speed %d',
  (speed) => {
    const [world, cues] = [worldWith({}), new Cues(100)];
    tell(world, 100, ...[1, 2, 3].map((x) => shot(100, 0, { struck: 'ground', x })));
    const seconds = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].flatMap((time) =>
      named(cues.at(hearingOf(world, 100 + time * 60 * speed, { speed })), 'ground').map(
        ({ delaySeconds }) => time + delaySeconds,
      ),
    );
    expect(seconds).toEqual([0, 0.1, 0.2].map((time) => expect.closeTo(time / speed)));
  },
);

/** The cues of a pilot's cockpit, as each change in turn is made to its attributes. */
function cockpit(name: string, ...changes: Facts[]): Cue[][] {
  const [world, cues, instruments] = [worldWith({}), new Cues(100), {}];
  const listener = { ...hearingOf(world, 0).listener, seat: 0 };
  return changes.map((change, step) => {
    Object.assign(instruments, change);
    return named(cues.at(hearingOf(world, 100 + step, { listener, instruments })), name);
  });
}

it('swells a laser’s charge loop with its charge, and lets go once it is loaded', () => {
  const [early, late, loaded] = cockpit(
    'laser charge',
    { 'Laser.state': 'loading', 'Laser.charge': 0.1 },
    { 'Laser.charge': 0.9 },
    { 'Laser.state': 'loaded' },
  ).map(([cue]) => cue);
  expect(late?.key).toBe(early?.key);
  expect(late?.volume).toBeGreaterThan(early?.volume ?? Infinity);
  expect(late?.note).toBeGreaterThan(early?.note ?? Infinity);
  expect([typeof late?.place, loaded]).toEqual(['number', undefined]);
});

it('sounds a change of state once, and never the state that it first finds', () => {
  const states = ['jammed', 'ready', 'jammed', 'jammed'];
  const cues = cockpit('rack jam', ...states.map((state) => ({ 'LeftLauncher.state': state })));
  expect(cues.map(({ length }) => length)).toEqual([0, 0, 1, 0]);
});

it('sounds the mech tech’s alarm for a fault, and not for its clearing', () => {
  const news = [false, true, false].map((alarm, posted) => ({
    'MechTech.posted': posted,
    'MechTech.alarm': alarm,
  }));
  expect(cockpit('mech tech', ...news).map(({ length }) => length)).toEqual([0, 1, 0]);
});

it('holds nothing through a pause, or after the end', () => {
  const world = worldWith({}, {});
  const heldIn = (phase: 'running' | 'paused' | 'ending'): number =>
    new Cues(100).at(hearingOf(world, 100, { phase })).filter(({ key }) => key).length;
  expect(heldIn('running')).toBeGreaterThan(2);
  expect([heldIn('paused'), heldIn('ending')]).toEqual([0, 0]);
});

it('chooses ambience by the map’s name, the weather and the hour', () => {
  const { common } = readSoundSheets(new Content(SHIPPED_CONTENT));
  const sounds = { ...mission.sounds, common: { ...common, cockpit: [] } };
  const ambienceOf = (name: string, egg = {}): string[] => {
    const map = { ...mission.map, name };
    const world = new World({ ...mission, map, sounds, egg: { ...mission.egg, ...egg } });
    return new Cues(0).at(hearingOf(world, 0)).map(({ binding }) => binding.patch.name);
  };
  expect(ambienceOf('grass')).toEqual(['breeze', 'birds']);
  expect(ambienceOf('grass', { time: 'night' })).toEqual(['breeze', 'crickets', 'whistle']);
  expect(ambienceOf('arena1', { weather: 'rain' })).toEqual(['stadium', 'rain']);
  expect(ambienceOf('cavern', { weather: 'rain' })).toEqual(['cave', 'drips']);
  expect(ambienceOf('unheard-of')).toEqual(['breeze']);
});
