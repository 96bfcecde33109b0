// Who gets a voice, how it is mixed, and that every voice comes back.
import { itemAt } from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { mixOf, type Ears } from './acoustics';
import { STILL, type Cue } from './hearing';
import { VoicePool } from './pool';

const binding = itemAt(missionOf([{}]).sounds.common.fire, 0);
const EARS: Ears = { eye: STILL, yaw: 0, velocity: STILL, rate: 1 };

function cueOf(name: string, more: Partial<Cue> = {}, importance = 1): Cue {
  const own = { ...binding, name, importance, reachMetres: 50 };
  return { key: null, binding: own, note: 60, volume: 1, place: 0, delaySeconds: 0, ...more };
}

/** A one-shot lasts 2 s, and a loop takes 1 s to release. */
function poolOf(size: number) {
  const sounding = new Set<Cue>();
  const pool = new VoicePool((cue) => {
    sounding.add(cue);
    return {
      seconds: cue.key ? Infinity : 2,
      steer: () => undefined,
      release: (time) => time + 1,
      cut: () => sounding.delete(cue),
    };
  }, size);
  return (time: number, ...cues: Cue[]): string[] => {
    pool.play(cues, EARS, time);
    expect(pool.live).toBe(sounding.size);
    return [...sounding].map((cue) => cue.binding.name).sort();
  };
}

it('steals the least important voice when it is full, and turns away a lesser cue', () => {
  const play = poolOf(2);
  play(0, cueOf('alarm', { volume: 0.5 }, 8), cueOf('step'));
  expect(play(0.1, cueOf('whisper', { volume: 0.3 }))).toEqual(['alarm', 'step']);
  expect(play(0.2, cueOf('death', {}, 5))).toEqual(['alarm', 'death']);
});

it('takes a one-shot back when it has played, which is later for a lower note or a delay', () => {
  const play = poolOf(4);
  play(0, cueOf('plain'), cueOf('low', { note: 48 }), cueOf('late', { delaySeconds: 0.5 }));
  expect([1.9, 2.1, 2.6, 4.1].map((time) => play(time))).toEqual([
    ['late', 'low', 'plain'],
    ['late', 'low'],
    ['low'],
    [],
  ]);
});

it('spreads a salvo over steps, loudest first, and leaves out what would come too late', () => {
  const play = poolOf(20);
  const salvo = [...'gfedcba'].map((name, importance) => cueOf(name, {}, 1 + importance));
  expect([play(0, ...salvo), play(0.02), play(0.2)].map((names) => names.join(''))).toEqual([
    'abc',
    'abcdef',
    'abcdef',
  ]);
});

it('keeps one voice for a held cue, and takes it back after its release', () => {
  const [play, engine] = [poolOf(4), cueOf('engine', { key: 'engine' })];
  expect([play(0, engine), play(9, engine), play(10), play(10.9)].flat()).toHaveLength(4);
  expect(play(11)).toEqual([]);
});

it('gives a stolen loop its voice again when there is room', () => {
  const [play, engine] = [poolOf(1), cueOf('engine', { key: 'engine', volume: 0.3 })];
  play(0, engine);
  expect(play(1, engine, cueOf('shot'))).toEqual(['shot']);
  expect(play(3, engine)).toEqual(['engine']);
});

const at = (z: number, speed = 0, x = 0): Partial<Cue> => ({
  place: { position: { x, y: 0, z }, velocity: { ...STILL, z: speed } },
});

it('spends no voice on what is too far off to hear', () => {
  expect(poolOf(4)(0, cueOf('near', at(-100)), cueOf('far', at(-9000)))).toEqual(['near']);
});

it('makes gain the square of the volume, and note 60 the natural pitch', () => {
  const mix = mixOf(cueOf('', { volume: 0.5 }), EARS);
  expect(mix).toEqual({ gain: 0.25, rate: 1, pan: 0, outside: null });
  expect(mixOf(cueOf('', { note: 72 }), EARS).rate).toBe(2);
});

it('shifts pitch by the speeds of both source and listener', () => {
  expect(mixOf(cueOf('', at(-100, 30)), EARS).rate).toBeCloseTo(343 / 313);
  const chasing = { ...EARS, velocity: { ...STILL, z: -30 } };
  expect(mixOf(cueOf('', at(-100, -30)), chasing).rate).toBeCloseTo(1);
});

it('pans by where the listener faces', () => {
  const panWith = (yaw: number): number => mixOf(cueOf('', at(0, 0, 80)), { ...EARS, yaw }).pan;
  expect([0, -Math.PI / 2, Math.PI].map(panWith)).toEqual(
    [0.8, 0, -0.8].map((p) => expect.closeTo(p)),
  );
});
