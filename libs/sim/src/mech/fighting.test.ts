import type { Hit } from '@podbay/formats';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DEGREE } from '../maths';
import { Master } from '../replication/master';
import { scoresOf } from '../world/scores';
import { HANDS_OFF } from './controls';
import { viewOf } from './sight';
import { provingGround, solidOf } from './testing';

const LASERS = [true, false, false] as const;
const EMITTERS = [true, true, false] as const;
const facing = (z: number) => [{}, { z, heading: Math.PI }];

/** The second pilot hits the first for as much as takes the zone to `level` in any zone but a leg. */
function strike(ground: ReturnType<typeof provingGround>, zoneName: string, level: number) {
  const { zones } = ground.mech().chassis.blueprint;
  const zone = zones.findIndex(({ name }) => name === zoneName);
  const hit: Hit = {
    weapon: 0,
    zone,
    amount: level / zones[zone].scales.laser,
    damageType: 'laser',
  };
  ground.log([
    { kind: 'claim', tick: ground.tick(), seat: 1, victim: 0, victimLife: 1, hits: [hit] },
  ]);
  ground.run(2 / 60);
  return zone;
}

const kills = ({ world }) => world.events.filter(({ kind }) => kind === 'kill');

describe('weapons', () => {
  it('strike the zone that they are aimed at, and points come from the victim', () => {
    const { run, said, world, mech } = provingGround(facing(-200));
    run(0.1, { triggers: LASERS });
    const torso = mech().chassis.blueprint.zones.findIndex(({ name }) => name === 'torso');
    expect(said('damage')).toMatchObject([
      { seat: 1, attacker: 0, hits: [{ zone: torso, damageType: 'laser' }] },
    ]);
    expect(world.zonesOf(1).map((level) => level > 0)).toEqual(
      world.zonesOf(1).map((_, zone) => zone === torso),
    );
    expect(scoresOf(world)[0]).toMatchObject({ name: 'Pilot 1', score: 10, damageDealt: 5 });
  });

  it("send a tick's hits on one victim as one claim", () => {
    const { run, said } = provingGround(facing(-200));
    run(0.1, { triggers: EMITTERS });
    expect(said('claim').map(({ hits }) => hits.length)).toEqual([3]);
  });

  it('fire again while the trigger is held, as soon as they are loaded', () => {
    const { run, said } = provingGround([{}]);
    run(6, { triggers: LASERS });
    const [first, second, third] = said('fire').map(({ tick }) => tick);
    expect((second - first) / 60).toBeGreaterThanOrEqual(2.3);
    expect((second - first) / 60).toBeLessThanOrEqual(3.8);
    expect(third - second).toBe(second - first);
  });

  it('are stopped by solids, and by their range', () => {
    const walled = provingGround(facing(-200), [solidOf('block', [0, 0, -100], [20, 20, 10])]);
    walled.run(0.1, { triggers: LASERS });
    expect(walled.said('fire')).toMatchObject([{ struck: 'ground', z: -95 }]);
    const far = provingGround(facing(-450));
    far.run(0.1, { triggers: LASERS });
    expect(far.said('fire')).toMatchObject([{ struck: 'nothing' }]);
  });

  it.each([
    ['forward', 0, 0, ['LeftPPC', 'RightPPC', 'Laser']],
    ['left', 60, 0, []],
    ['right', -60, 0, []],
    ['behind', 180, 0, ['LeftRearLaser', 'RightRearLaser']],
    ['down', 0, -10, []],
  ] as const)('are armed for the %s view', (look, yaw, pitch, names) => {
    const { run, said, mech } = provingGround([{}]);
    const { blueprint, body } = mech().chassis;
    run(0.1, { look, triggers: EMITTERS });
    expect(viewOf(blueprint, body)).toMatchObject({ yaw: yaw * DEGREE, pitch: pitch * DEGREE });
    expect(said('fire').map(({ weapon }) => blueprint.weapons[weapon].name)).toEqual(names);
  });

  it.each([
    ['novice', 1],
    ['standard', 1],
    ['veteran', 0],
  ] as const)('2° off the target in the hands of a %s make %d claims', (experience, claims) => {
    const { run, said } = provingGround([{ experience, heading: 2 * DEGREE }, { z: -250 }]);
    run(0.2);
    run(0.1, { triggers: LASERS });
    expect(said('claim')).toHaveLength(claims);
  });
});

describe('damage', () => {
  it('to a vital zone kills, names the killer, and the pilot returns elsewhere within 5 s, reset', () => {
    const ground = provingGround(facing(-200));
    strike(ground, 'torso', 1);
    expect(ground.said('death')).toMatchObject([{ seat: 0, killer: 1, cause: 'destroyed' }]);
    expect(ground.masters[0].mech).toBeNull();
    ground.run(5);
    const { life, zones, body } = ground.mech().chassis;
    expect([life, Math.max(...zones)]).toEqual([2, 0]);
    expect(body.z).toBeLessThan(-100);
    expect(ground.world.mechsAt(ground.tick())[0].isProtected).toBe(true);
  });

  it("adds its amount × the zone's scale for its type", () => {
    const scales = {
      collision: 0.001,
      ballistic: 0.002,
      explosive: 0.004,
      laser: 0.008,
      energy: 0.016,
    };
    const { run, mech } = provingGround([{ experience: 'standard' }]);
    const { blueprint, blows, zones } = mech().chassis;
    // Missions share their blueprints.
    const shipped = blueprint.zones[0].scales;
    onTestFinished(() => void (blueprint.zones[0].scales = shipped));
    blueprint.zones[0].scales = scales;
    for (const [damageType, scale] of Object.entries(scales)) {
      const before = zones[0];
      blows.push({ attacker: null, hits: [{ weapon: null, zone: 0, amount: 10, damageType }] });
      run(1 / 60);
      expect(zones[0] - before).toBeCloseTo(10 * scale, 6);
    }
  });

  it('from a wall is credited to the last enemy, not to an ally who grazed the mech since', () => {
    const ground = provingGround(
      [{ team: 'a' }, { team: 'b', x: 300 }, { team: 'a', x: -300 }],
      [],
      { scenario: 'teams' },
    );
    for (const [attacker, amount] of [
      [1, 5],
      [2, 1],
      [null, 900],
    ]) {
      const hit = { weapon: attacker && 0, zone: 0, amount, damageType: 'collision' as const };
      ground.mech().chassis.blows.push({ attacker, hits: [hit] });
      ground.run(0.1);
    }
    expect(kills(ground)).toMatchObject([{ killer: 1 }]);
  });

  it('to an arm takes its weapon with it', () => {
    const ground = provingGround(facing(-200));
    strike(ground, 'leftarm', 1);
    ground.run(0.1, { triggers: EMITTERS });
    expect(ground.mech().read('LeftPPC.state')).toBe('destroyed');
    expect(ground.said('fire')).toHaveLength(2);
  });

  it('to a leg counts half; at 0.5 the mech limps, and at 1 it falls and dies 3 s later', () => {
    const ground = provingGround(facing(-900));
    const { body, zones, blueprint } = ground.mech().chassis;
    expect(zones[strike(ground, 'leftleg', 1)]).toBe(0.5);
    ground.run(2, { throttle: 1 });
    expect(body).toMatchObject({ gait: 'limpLeft', speed: blueprint.drive.limpSpeed });
    strike(ground, 'leftleg', 1);
    ground.run(2.9, { throttle: 1 });
    expect([body.gait, body.speed, ground.said('death')]).toEqual(['fall', 0, []]);
    ground.run(0.1);
    expect(ground.said('death')).toMatchObject([{ killer: 1, cause: 'fell' }]);
  });

  it('to a leg is credited to whoever brought the mech down, even if the pilot then ejects', () => {
    const ground = provingGround([...facing(-200), { x: 300 }]);
    strike(ground, 'leftleg', 2);
    const hits = [{ weapon: 0, zone: 0, amount: 1, damageType: 'laser' as const }];
    ground.mech().chassis.blows.push({ attacker: 2, hits });
    ground.run(2, { panic: true });
    expect(ground.said('death')).toMatchObject([{ killer: 1, cause: 'ejected' }]);
  });

  it('is credited even when the pilot ejects, which takes 2 s of the panic button', () => {
    const ground = provingGround(facing(-200));
    strike(ground, 'torso', 0.5);
    ground.run(1.9, { panic: true });
    expect(ground.said('death')).toEqual([]);
    ground.run(0.1, { panic: true });
    expect(kills(ground)).toMatchObject([{ killer: 1, cause: 'ejected' }]);
  });
});

it('rebuilds a master from the world, with its place, its damage and its charge', () => {
  const ground = provingGround(facing(-900));
  strike(ground, 'torso', 0.4);
  ground.run(2, { throttle: 0.5, stickX: 0.2, triggers: EMITTERS });
  ground.run(2);
  // Private state is saved every two seconds, so the two are compared just as it has been.
  while (ground.world.latest('vitals').tick < ground.tick()) ground.run(1 / 60);
  const [was, rebuilt] = [ground.mech(), new Master(ground.world, 0, () => HANDS_OFF).mech];
  expect(distanceBetween(was, rebuilt)).toBeLessThan(0.05);
  expect(rebuilt.chassis.zones).toEqual(was.chassis.zones);
  expect(rebuilt.read('LeftPPC.charge')).toBeCloseTo(was.read('LeftPPC.charge'), 1);
});

function distanceBetween({ chassis: { body: a } }, { chassis: { body: b } }) {
  return Math.hypot(a.x - b.x, a.z - b.z, a.twist - b.twist);
}
