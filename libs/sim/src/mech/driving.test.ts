import { describe, expect, it } from 'vitest';
import { DEGREE, distance, groundDistance } from '../maths';
import { MAX_ERROR_METRES } from '../replication/updates';
import { reckon } from '../world/reckon';
import { turnRateAt } from './movement';
import { viewOf } from './sight';
import { provingGround, solidOf } from './testing';

describe('the warden', () => {
  it('holds its place and facing with the controls at rest, and speaks once a second', () => {
    const { run, mech, said } = provingGround([{ x: 40, z: -7, heading: 1 }]);
    run(10);
    expect(mech().chassis.body).toMatchObject({ x: 40, y: 0, z: -7, heading: 1, gait: 'stand' });
    expect(said('motion')).toHaveLength(10);
  });

  it('gains 30 m/s² up to 30 m/s, along -Z, and reverses more slowly', () => {
    const { run, mech } = provingGround([{}]);
    const { body } = mech().chassis;
    run(0.5, { throttle: 1 });
    expect(body.speed).toBeCloseTo(15);
    run(1.5, { throttle: 1 });
    expect([body.speed, body.x]).toEqual([30, 0]);
    expect(body.z).toBeCloseTo(-45);
    run(3, { throttle: 1, reverse: true });
    expect(body).toMatchObject({ speed: -10, gait: 'reverse' });
  });

  it('turns at 75°/s walking and 50°/s running, and slower still beyond that', () => {
    const { drive } = provingGround([{}]).mech().chassis.blueprint;
    const rate = (speed: number) => turnRateAt(drive, speed) / DEGREE;
    expect(rate(0)).toBeCloseTo(75);
    expect(rate(drive.walkSpeed)).toBeCloseTo(75);
    expect(rate((drive.walkSpeed + drive.runSpeed) / 2)).toBeCloseTo(62.5);
    expect(rate(drive.runSpeed)).toBeCloseTo(50);
    expect(rate(drive.runSpeed * 2)).toBeCloseTo(12.5);
  });

  it('walks at 9 m/s on a circle of radius 6.9 m at throttle 0.3 and full turn', () => {
    const { run, mech } = provingGround([{}]);
    const { body } = mech().chassis;
    run(1, { throttle: 0.3, pedals: 1 });
    const start = { ...body };
    run(180 / 75, { throttle: 0.3, pedals: 1 });
    expect(body.speed).toBeCloseTo(9);
    expect(groundDistance(start, body) / 2).toBeCloseTo(6.9, 1);
  });

  it('twists and elevates within its limits, pitching the eye and not the body, and centres', () => {
    const { run, mech } = provingGround([{}]);
    const { body, blueprint } = mech().chassis;
    run(3, { stickX: 1, stickY: 1 });
    expect(body.elevation).toBeCloseTo(0.349066, 6);
    expect(viewOf(blueprint, body)).toMatchObject({ yaw: -110 * DEGREE, pitch: body.elevation });
    expect([body.heading, mech().read('Torso.atLimit')]).toEqual([0, true]);
    run(1 / 60, { centreTorso: true });
    run(2);
    expect([body.twist, body.elevation]).toEqual([0, 0]);
  });

  it("turns its legs with a novice's stick", () => {
    const { run, mech } = provingGround([{ experience: 'novice' }]);
    run(1, { stickX: 1 });
    expect(mech().chassis.body.heading).toBeCloseTo(-75 * DEGREE);
    expect(mech().chassis.body.twist).toBe(0);
  });

  it('is never reckoned by others more than 2 cm from where it is, on few updates', () => {
    const { run, mech, world, tick, said } = provingGround([{}]);
    let worst = 0;
    const measure = () => {
      worst = Math.max(
        worst,
        distance(reckon(world.latest('motion'), tick()), mech().chassis.body),
      );
    };
    run(4, { throttle: 1, pedals: 0.5 }, measure);
    run(4, { throttle: 0.4, pedals: -1, stickX: 0.3 }, measure);
    run(4, { throttle: 1, reverse: true }, measure);
    expect(worst).toBeLessThanOrEqual(MAX_ERROR_METRES);
    expect(said('motion').length).toBeLessThan(60);
  });
});

describe('the ground', () => {
  it('stops a mech at a wall, damages it, and lets it turn and back away', () => {
    const { run, mech, said } = provingGround([{}], [solidOf('block', [0, 0, -65], [100, 20, 10])]);
    const { body, blueprint } = mech().chassis;
    run(4, { throttle: 1 });
    expect(body.z + 60 - blueprint.body.radius).toBeGreaterThanOrEqual(0);
    expect(body.z + 60 - blueprint.body.radius).toBeLessThan(0.5);
    expect(said('damage')).toMatchObject([{ attacker: null, hits: [{ damageType: 'collision' }] }]);
    run(0.2, { throttle: 1, pedals: 1 });
    expect(body.heading).toBeLessThan(0);
    run(1, { throttle: 1, reverse: true });
    expect(body.z).toBeGreaterThan(-52);
  });

  it.each([
    [0.3, true],
    [0.35, false],
  ])('lets a step of %d m be climbed: %s, the limit being 5% of the width', (height, climbs) => {
    const { run, mech } = provingGround([{}], [solidOf('block', [0, 0, -110], [50, height, 200])]);
    run(3, { throttle: 0.4 });
    expect(mech().chassis.body.y).toBe(climbs ? height : 0);
  });

  it('carries a mech up a ramp onto a block, and sets it down clear of the far wall', () => {
    const solids = [
      solidOf('ramp', [0, 0, -30], [20, 10, 40]),
      solidOf('block', [0, 0, -70], [40, 10, 40]),
    ];
    const { run, mech, world } = provingGround([{}], solids);
    const { body, blueprint } = mech().chassis;
    const heights = new Set<number>();
    run(5, { throttle: 1 }, () => {
      heights.add(Math.round(body.y));
      expect(world.mission.ground.intrusion(body, blueprint.body)).toBe(0);
    });
    expect(heights.size).toBe(11);
    expect(body).toMatchObject({ y: 0, speed: 30 });
  });

  it('lets mechs block each other', () => {
    const { run, mech } = provingGround([{}, { z: -40 }]);
    run(5, { throttle: 0.3 });
    expect(mech().chassis.body.z).toBeCloseTo(-40 + 2 * mech().chassis.blueprint.body.radius, 1);
  });
});
