import { itemAt, type Packet } from '@podbay/formats';
import { BEAM_TICKS, distance, toTicks, type Point, type Pose } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { drawArrival } from './arrival';
import type { Brush } from './brush';
import { BLAST_SECONDS, drawDeath, WRECK_SECONDS } from './death';
import { drawImpact, drawShot } from './shots';
import { drawDamageSmoke, SMOKING_LEVEL } from './trails';

const { weapons } = itemAt(missionOf([{}]).seats, 0).blueprint;
const laser = itemAt(
  weapons.filter(({ damageType }) => damageType === 'laser'),
  0,
);
const MUZZLE = { x: 0, y: 7, z: 0 };
const THERE = { tick: 600, seat: 0, x: 30, y: 8, z: -200 };
const SHOT: Packet<'fire'> = { kind: 'fire', ...THERE, weapon: 2, struck: 'mech' };
const KILL: Packet<'kill'> = { kind: 'kill', ...THERE, killer: null, cause: 'destroyed' };
const DROP: Packet<'drop'> = { kind: 'drop', ...THERE, life: 1, heading: 0 };

type Stroke = [name: string, ...values: unknown[]];

function strokesOf(draw: (brush: Brush) => void): Stroke[] {
  const strokes: Stroke[] = [];
  const record =
    (_: object, name: string) =>
    (...values: unknown[]) => {
      strokes.push([name, ...structuredClone(values)]);
    };
  draw(new Proxy({}, { get: record }) as Brush);
  return strokes;
}

describe('effects', () => {
  it('run a beam from the muzzle to where the shot ended, for as long as the rules say', () => {
    const beamAt = (age: number): Stroke[] =>
      strokesOf((brush) => drawShot(brush, SHOT, laser, MUZZLE, SHOT.tick + age));
    const streaks = beamAt(0).filter(([name]) => name === 'streak');
    expect(distance(streaks.at(0)?.[1] as Point, MUZZLE)).toBeCloseTo(0);
    expect(distance(streaks.at(-1)?.[2] as Point, SHOT)).toBeCloseTo(0);
    expect([-1, BEAM_TICKS - 0.5, BEAM_TICKS].map((age) => beamAt(age).length > 0)).toEqual([
      false,
      true,
      false,
    ]);
  });

  it('show an impact only where something was struck, and end it before the world forgets', () => {
    const count = (shot: Packet<'fire'>, age: number): number =>
      strokesOf((brush) => drawImpact(brush, shot, laser, shot.tick + age)).length;
    expect(count(SHOT, 20)).toBeGreaterThan(0);
    expect(count({ ...SHOT, struck: 'ground' }, 20)).toBeGreaterThan(0);
    expect(count({ ...SHOT, struck: 'nothing' }, 5)).toBe(0);
    expect(count(SHOT, toTicks(2))).toBe(0);
  });

  it('draw one instant of a death the same, whatever was drawn before', () => {
    const deathAt = (seconds: number): Stroke[] =>
      strokesOf((brush) => drawDeath(brush, KILL, KILL.tick + toTicks(seconds)));
    const first = deathAt(2);
    expect(deathAt(10)).not.toEqual(first);
    expect(deathAt(2)).toEqual(first);
    expect(deathAt(-0.1)).toEqual([]);
    expect(deathAt(BLAST_SECONDS + WRECK_SECONDS + 0.1)).toEqual([]);
  });

  it('show nothing of an arrival while a countdown holds its first tick', () => {
    const shows = (age: number): boolean =>
      strokesOf((brush) => drawArrival(brush, DROP, DROP.tick + age)).length > 0;
    expect([0, 10, toTicks(2)].map(shows)).toEqual([false, true, false]);
  });

  it('smoke from a badly damaged zone, and burn from a ruined one', () => {
    const pose = { heading: 0, speed: 10 } as Pose;
    const kindsAt = (level: number): string[] => {
      const strokes = strokesOf((brush) => drawDamageSmoke(brush, MUZZLE, pose, level, 3));
      return [...new Set(strokes.map(([name]) => name))];
    };
    expect([0.2, SMOKING_LEVEL, 1].map(kindsAt)).toEqual([[], ['smoke'], ['smoke', 'flame']]);
  });
});
