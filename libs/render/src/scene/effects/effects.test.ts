import { itemAt, type Packet } from '@podbay/formats';
import {
  BEAM_TICKS,
  distance,
  reckon,
  toTicks,
  type Point,
  type Pose,
  type Presence,
  type Shot,
  type Weapon,
} from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { drawArrival } from './arrival';
import { BLAST_SECONDS, drawDeath, WRECK_SECONDS } from './death';
import { drawExplosion } from './explosions';
import { drawFlight } from './flights';
import { drawFootfalls } from './footfalls';
import { drawShot } from './shots';
import { STANDING } from './sites';
import { named, strokesOf, type Stroke } from './testing';
import { drawDamageSmoke, SMOKING_LEVEL } from './trails';

const { seats, ground } = missionOf([{}]);
const seat = itemAt(seats, 0);
const laser = itemAt(
  seat.blueprint.weapons.filter(({ family }) => family === 'laser'),
  0,
);
const MUZZLE = { x: 0, y: 7, z: 0 };
const THERE = { tick: 600, seat: 0, x: 30, y: 8, z: -200 };
const SHOT: Packet<'fire'> = { kind: 'fire', ...THERE, weapon: 2, struck: 'mech' };
const KILL: Packet<'kill'> = {
  kind: 'kill',
  ...THERE,
  life: 1,
  heading: 0,
  lost: [],
  killer: null,
  cause: 'destroyed',
};
const DROP: Packet<'drop'> = { kind: 'drop', ...THERE, life: 1, heading: 0 };

const kindsOf = (strokes: Stroke[]): string[] => [...new Set(strokes.map(({ name }) => name))];
const pointsOf = (strokes: Stroke[]): Point[] => strokes.flatMap(({ points }) => points);
const headOf = (strokes: Stroke[]): Point => itemAt(pointsOf(named(strokes, 'star')), 0);

describe('a weapon firing', () => {
  const fired = (family: Weapon['family'], age: number, shot = SHOT): Stroke[] =>
    strokesOf((brush) => drawShot(brush, shot, { ...laser, family }, MUZZLE, SHOT.tick + age));

  it('runs a beam from the muzzle to where the shot ended, for as long as the rules say', () => {
    const beam = pointsOf(named(fired('laser', 0), 'laser'));
    expect(distance(itemAt(beam, 0), MUZZLE)).toBeCloseTo(0);
    expect(distance(itemAt(beam, beam.length - 1), SHOT)).toBeCloseTo(0);
    const shows = (age: number): boolean => fired('laser', age).length > 0;
    expect([-1, BEAM_TICKS - 0.5, BEAM_TICKS].map(shows)).toEqual([false, true, false]);
  });

  it('winds lightning round a bolt, which moves a little in a fraction of a tick', () => {
    const kinkAt = (age: number): Point => itemAt(pointsOf(named(fired('ppc', age), 'arc')), 10);
    const moved = distance(kinkAt(2), kinkAt(2.1));
    expect(moved).toBeGreaterThan(0);
    expect(moved).toBeLessThan(0.5);
  });

  it('shows a flash, and no beam, for a shot that has still to fly', () => {
    const points = pointsOf(fired('cannon', 1, { ...SHOT, struck: 'flying' }));
    expect(points).not.toEqual([]);
    for (const point of points) expect(distance(point, MUZZLE)).toBeLessThan(12);
  });
});

describe('a shot in flight', () => {
  /** It lands 300 m on, after half a second. */
  const flight = (family: Weapon['family'], age: number, shot = 0): Stroke[] => {
    const velocity = { velocityX: 0, velocityY: 0, velocityZ: -600, burnSeconds: 0 };
    const told: Shot = {
      seat: 0,
      weapon: { ...laser, family },
      path: [{ kind: 'flight', ...THERE, ...velocity, shot, weapon: 0, target: null }],
      target: null,
      position: { ...THERE, z: THERE.z - 300 },
      endedTick: THERE.tick + 30,
    };
    return strokesOf((brush) => drawFlight(brush, told, THERE.tick + age, { x: 4, y: 0, z: 0 }));
  };

  it('is led from its muzzle to the boresight, between ticks too', () => {
    expect(headOf(flight('cannon', 0.001)).x).toBeCloseTo(THERE.x + 4);
    expect(distance(headOf(flight('cannon', 20.25)), { ...THERE, z: THERE.z - 202.5 })).toBeCloseTo(
      0,
    );
    expect([flight('cannon', -1), flight('cannon', 40)]).toEqual([[], []]);
  });

  it('leaves rings along the path of a slug, and none past where it landed', () => {
    const rings = named(flight('gauss', 35), 'arc').filter(
      ({ points }) => new Set(points.map(({ z }) => z.toFixed(2))).size === 1,
    );
    expect(rings.length).toBeGreaterThan(5);
    for (const { z } of pointsOf(rings)) expect(z).toBeGreaterThan(THERE.z - 300);
  });

  it('keeps apart the missiles of a salvo that fly one course', () => {
    const heads = [0, 1, 2, 3, 4, 5].map((shot) => headOf(flight('missile', 25, shot)));
    const gaps = heads.flatMap((head, index) =>
      heads.slice(0, index).map((other) => distance(head, other)),
    );
    expect(gaps.filter((metres) => metres > 1.5).length / gaps.length).toBeGreaterThan(0.8);
  });

  it('leaves a trail after a missile, which drifts and then is gone', () => {
    expect(kindsOf(flight('missile', 60))).toEqual(['trail']);
    const endAt = (age: number): Point => itemAt(pointsOf(flight('missile', age)).reverse(), 0);
    expect(distance(endAt(40), endAt(100))).toBeGreaterThan(2);
    expect(flight('missile', toTicks(2.5))).toEqual([]);
  });
});

describe('an explosion', () => {
  const blast = (
    weapon: Partial<Weapon>,
    age = 10,
    struck: 'mech' | 'ground' = 'mech',
  ): Stroke[] => {
    const explosion = {
      ...THERE,
      y: ground.floorAt(THERE),
      struck,
      weapon: { ...laser, ...weapon },
    };
    return strokesOf((brush) => drawExplosion(brush, explosion, THERE.tick + age, ground));
  };

  it('differs for each family, and ends before the world forgets it', () => {
    const families = ['laser', 'ppc', 'gauss', 'cannon', 'missile'] as const;
    const looks = families.map((family) =>
      blast({ family })
        .map(({ name }) => name)
        .join(),
    );
    expect(new Set(looks).size).toBe(families.length);
    expect([blast({}, -1), blast({}, toTicks(1.5))]).toEqual([[], []]);
  });

  it('throws up dust from the ground, and scorches it', () => {
    expect(kindsOf(blast({}, 10, 'ground'))).toEqual(expect.arrayContaining(['dust', 'scorch']));
    expect(kindsOf(blast({}))).not.toContain('scorch');
  });

  it('is as large as its weapon says', () => {
    const radius = (blastMetres: number): number => blast({ blastMetres })[0]?.values[1] as number;
    expect(radius(4) / radius(2)).toBeCloseTo(2);
  });
});

describe('a death', () => {
  const deathAt = (seconds: number, detail = 1): Stroke[] =>
    strokesOf((brush) => drawDeath(brush, KILL, KILL.tick + toTicks(seconds)), detail);

  it('is the same at one instant, whatever was drawn before', () => {
    const first = deathAt(2);
    expect(deathAt(10)).not.toEqual(first);
    expect(deathAt(2)).toEqual(first);
    expect([deathAt(-0.1), deathAt(BLAST_SECONDS + WRECK_SECONDS + 0.1)]).toEqual([[], []]);
  });

  it('sends out a ring at its blast, and leaves a fire under a column of smoke', () => {
    const rings = (seconds: number): number =>
      named(deathAt(BLAST_SECONDS + seconds), 'ring').length;
    expect([-0.1, 0.2, 3].map(rings)).toEqual([0, 1, 0]);
    expect(kindsOf(deathAt(12))).toContain('tongue');
    expect(Math.max(...pointsOf(named(deathAt(12), 'smoke')).map(({ y }) => y))).toBeGreaterThan(
      KILL.y + 30,
    );
  });

  it('has fewer particles with less detail', () => {
    for (const seconds of [2, 12])
      expect(deathAt(seconds, 0.25).length).toBeLessThan(deathAt(seconds).length / 2);
  });
});

describe('a mech', () => {
  it('shows nothing of its arrival while a countdown holds its first tick', () => {
    const shows = (age: number): boolean =>
      strokesOf((brush) => drawArrival(brush, DROP, DROP.tick + age)).length > 0;
    expect([0, 10, toTicks(2)].map(shows)).toEqual([false, true, false]);
  });

  it('smokes from a badly damaged zone, and burns from a ruined one', () => {
    const pose = { heading: 0, speed: 10 } as Pose;
    const kindsAt = (level: number): string[] =>
      kindsOf(strokesOf((brush) => drawDamageSmoke(brush, MUZZLE, pose, level, 3)));
    expect([0.2, SMOKING_LEVEL, 1].map(kindsAt)).toEqual([[], ['smoke'], ['smoke', 'tongue']]);
  });

  it('raises dust as each foot comes down, on its own side, and leaves it there', () => {
    const dustAt = (stride: number, tick: number): Point[] => {
      const pose = reckon(
        { ...STANDING, gait: 'walk', stride, strideRate: 0.25, speed: 4, targetSpeed: 4 },
        tick,
      );
      return pointsOf(strokesOf((brush) => drawFootfalls(brush, { seat, pose } as Presence)));
    };
    const mean = (points: Point[], axis: 'x' | 'z'): number =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;

    const sides = seat.blueprint.footfalls.walk.map((stride) => {
      expect(dustAt(stride, -1)).toEqual([]);
      expect(Math.abs(mean(dustAt(stride, 25), 'z') - mean(dustAt(stride, 1), 'z'))).toBeLessThan(
        0.5,
      );
      return Math.sign(mean(dustAt(stride, 1), 'x'));
    });
    expect(sides.sort()).toEqual([-1, 1]);
  });
});
