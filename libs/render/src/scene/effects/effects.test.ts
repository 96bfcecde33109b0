import { itemAt, type Packet } from '@podbay/formats';
import {
  BEAM_TICKS,
  distance,
  toTicks,
  type Point,
  type Pose,
  type Shot,
  type Weapon,
} from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { drawArrival } from './arrival';
import type { Brush } from './brush';
import { BLAST_SECONDS, drawDeath, WRECK_SECONDS } from './death';
import { drawExplosion } from './explosions';
import { drawFlight } from './flights';
import { drawShot } from './shots';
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

  it('show a flash, and no beam, for a shot that has still to fly', () => {
    const cannon: Weapon = { ...laser, family: 'cannon' };
    const strokes = strokesOf((brush) =>
      drawShot(brush, { ...SHOT, struck: 'flying' }, cannon, MUZZLE, SHOT.tick),
    );
    const ends = strokes.filter(([name]) => name === 'streak').map((stroke) => stroke[2] as Point);
    expect(ends).toHaveLength(1);
    expect(distance(itemAt(ends, 0), MUZZLE)).toBeLessThan(10);
  });

  it('give each family and the ground an explosion, which ends before the world forgets it', () => {
    const blast = (
      weapon: Partial<Weapon>,
      age = 10,
      struck: 'mech' | 'ground' = 'mech',
    ): Stroke[] =>
      strokesOf((brush) =>
        drawExplosion(
          brush,
          { ...THERE, struck, weapon: { ...laser, ...weapon } },
          THERE.tick + age,
        ),
      );
    const families = ['laser', 'ppc', 'gauss', 'cannon', 'missile'] as const;
    const looks = [...families.map((family) => blast({ family })), blast({}, 10, 'ground')];
    expect(new Set(looks.map((strokes) => JSON.stringify(strokes))).size).toBe(6);
    expect([blast({}, -1), blast({}, toTicks(2))]).toEqual([[], []]);

    const radius = (blastMetres: number): number => blast({ blastMetres })[0]?.[2] as number;
    expect(radius(4) / radius(2)).toBeCloseTo(2);
  });

  it('lead a round from its muzzle to the boresight, and leave a trail after a missile', () => {
    const launch: Packet<'flight'> = {
      kind: 'flight',
      ...THERE,
      shot: 0,
      weapon: 0,
      velocityX: 0,
      velocityY: 0,
      velocityZ: -600,
      target: null,
    };
    const end = { ...THERE, z: THERE.z - 300 };
    const flight = (family: Weapon['family'], age: number): Stroke[] => {
      const shot: Shot = {
        seat: 0,
        weapon: { ...laser, family },
        path: [launch],
        target: null,
        position: end,
        endedTick: THERE.tick + 30,
      };
      return strokesOf((brush) => drawFlight(brush, shot, THERE.tick + age, { x: 4, y: 0, z: 0 }));
    };
    const head = (age: number): unknown => flight('cannon', age).at(-1)?.[1];
    expect(head(0)).toMatchObject({ x: THERE.x + 4, z: THERE.z });
    expect(head(20)).toMatchObject({ x: THERE.x, z: THERE.z - 200 });
    expect([flight('cannon', -1), flight('cannon', 60), flight('missile', 120)]).toEqual([
      [],
      [],
      [],
    ]);
    expect(new Set(flight('missile', 60).map(([name]) => name))).toEqual(new Set(['wisp']));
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
