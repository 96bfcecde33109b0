import { describe, expect, it } from 'vitest';
import { DEGREE, distance } from '../maths';
import { seededRandom } from '../random';
import { Master } from '../replication/master';
import { explosionsOf, shotsAt } from '../world/shots';
import { HANDS_OFF } from './controls';
import { HitTable } from './hit-table';
import { applyCritical } from './subsystems/damage-manager';
import { provingGround, solidOf, unitOf, warm } from './testing';

const SECOND = [false, true, false] as const;
const THIRD = [false, false, true] as const;
const total = (packets: { hits: readonly { amount: number }[] }[]) =>
  packets.flatMap(({ hits }) => hits).reduce((sum, { amount }) => sum + amount, 0);

describe('a cannon', () => {
  it('takes a round from its bin, recoils, and its round has a time of flight', () => {
    const { run, said, mech } = provingGround([
      { vehicle: 'goad', experience: 'standard' },
      { z: -312 },
    ]);
    const rounds = mech().read('LeftBin.rounds');
    run(0.1, { triggers: SECOND });
    expect([mech().read('LeftCannon.state'), mech().read('LeftBin.rounds')]).toEqual([
      'recoiling',
      rounds - 1,
    ]);
    run(1);
    expect((said('claim')[0].tick - said('fire')[0].tick) / 60).toBeCloseTo(310 / 620, 1);
    expect(said('damage')[0].hits[0].damageType).toBe('ballistic');
    expect(said('flight')).toHaveLength(2);
  });

  it('jams for a veteran until the round is ejected, and never for a standard pilot', () => {
    const unlucky = (experience: 'standard' | 'veteran') => {
      const ground = provingGround([{ vehicle: 'goad', experience }]);
      Object.assign(ground.mech().chassis, { random: () => 0 });
      ground.run(2, { triggers: SECOND });
      return ground;
    };
    expect(unlucky('standard').said('fire').length).toBeGreaterThan(2);
    const { run, mech, said } = unlucky('veteran');
    expect([mech().read('LeftCannon.state'), said('fire')]).toEqual(['jammed', []]);
    run(1, { commands: [{ action: 'clearJam' }] });
    expect(mech().read('LeftCannon.state')).toBe('ready');
  });
});

it('has a Gauss rifle charge as an emitter does, and drain to zero to throw a slug', () => {
  const { run, said, mech } = provingGround([
    { vehicle: 'pikeman' },
    { vehicle: 'pikeman', z: -600 },
  ]);
  const slugs = mech().read('Gauss.rounds');
  run(0.1, { triggers: SECOND });
  expect([mech().read('Gauss.charge'), mech().read('Gauss.rounds')]).toEqual([0, slugs - 1]);
  run(1);
  expect([mech().read('Gauss.state'), mech().read('GeneratorB.current') > 1]).toEqual([
    'loading',
    true,
  ]);
  expect(said('damage')).toMatchObject([{ hits: [{ damageType: 'ballistic' }] }]);
});

describe('missiles', () => {
  it('split the damage among a salvo, lead a locked target that crosses, and warn it', () => {
    const { run, said, mech, steer, world, tick } = provingGround([
      {},
      { x: 20, z: -220, heading: 90 * DEGREE },
    ]);
    run(2);
    expect([mech().read('HUD.locked'), mech(1).read('HUD.lockWarning')]).toEqual([true, true]);
    steer(1, { throttle: 0.7 });
    run(0.5, { triggers: THIRD });
    const shots = shotsAt(world, tick());
    const nearest = Math.min(
      ...shots.map(({ position }) => distance(position, mech(1).chassis.body)),
    );
    expect(shots).toHaveLength(12);
    expect(Math.abs(mech(1).read('HUD.missileRange') - nearest)).toBeLessThan(35);
    run(3);
    expect(said('impact').filter(({ struck }) => struck === 'mech').length).toBeGreaterThan(8);
    expect(said('damage')[0].hits[0]).toMatchObject({
      amount: mech().chassis.blueprint.weapons.at(-1).damage / 6,
      damageType: 'explosive',
    });
    expect(said('flight').length).toBeLessThan(12 * 4);
    expect(mech(1).read('HUD.missileRange')).toBe(0);
  });

  it('fly straight with no lock', () => {
    const { run, said } = provingGround([{}, { x: 80, z: -220 }]);
    run(2);
    run(4, { triggers: THIRD });
    expect([said('impact').length, said('claim')]).toEqual([12, []]);
  });

  it('splash a mech beside the wall that they strike, for less', () => {
    const { run, said, mech } = provingGround(
      [{}, { x: 6, z: -25 }],
      [solidOf('block', [0, 0, -31], [40, 30, 2])],
    );
    run(0.5, { triggers: THIRD, look: 'forward' });
    const direct = said('impact').filter(({ struck }) => struck === 'mech').length;
    const each = mech().chassis.blueprint.weapons.at(-1).damage / 6;
    expect(total(said('claim'))).toBeGreaterThan(direct * each);
    expect(total(said('claim'))).toBeLessThan((direct + (12 - direct) / 2) * each);
  });

  it('outlive their shooter, but are withdrawn with a silent one', () => {
    const { run, said, log, world, tick, mech } = provingGround([{}, { z: -250 }]);
    run(2);
    run(0.2, { triggers: THIRD });
    const standing = world.latest('standing');
    world.receive({ kind: 'batch', tick: tick(), packets: [{ ...standing, status: 'withdrawn' }] });
    expect(shotsAt(world, tick())).toEqual([]);
    log([standing]);
    mech().chassis.zones[0] = 1;
    run(3);
    expect(said('claim')[0].tick).toBeGreaterThan(said('death')[0].tick);
  });
});

describe('an ammo bin', () => {
  it('can be dumped, which leaves its weapon empty', () => {
    const { run, mech } = provingGround([{}]);
    run(2, { commands: [{ subsystem: 'LeftBin', action: 'dump' }] });
    expect([mech().read('LeftLauncher.state'), mech().read('RightLauncher.state')]).toEqual([
      'empty',
      'ready',
    ]);
  });

  it.each([
    ['expert', 1],
    ['veteran', 0],
  ] as const)(
    'that stays too hot for an %s counts down and cooks off %d times',
    (experience, times) => {
      const { run, mech, said } = provingGround([{ experience }]);
      const hold = () => warm(mech(), 'LeftBin', 650);
      run(3, {}, hold);
      expect(mech().read('LeftBin.cookOffSeconds')).toBeCloseTo(3 * times, 1);
      run(6, {}, hold);
      expect(said('damage').map(({ hits }) => hits[0].damageType)).toEqual(
        Array(times).fill('explosive'),
      );
      expect(mech().read('LeftBin.rounds') === 0).toBe(times === 1);
    },
  );
});

describe('the hit table', () => {
  const { blueprint } = provingGround([{}]).mech().chassis;
  const shareOf = (name: string, zones: number[]) =>
    zones.filter((zone) => blueprint.zones[zone].name === name).length / zones.length;
  const draws = (approach, ticksApart: number, lost = '') => {
    const table = new HitTable(blueprint, seededRandom(1));
    return Array.from({ length: 4000 }, (_, index) =>
      table.draw(
        { twist: 0, ...approach },
        blueprint.zones.map(({ name }) => Number(name === lost)),
        index * ticksApart,
      ),
    );
  };

  it('takes a layer, then a slice that can turn with the torso, then one weighted draw', () => {
    expect(
      shareOf('leftleg', draws({ direction: Math.PI / 2, height: 2, twist: 2 }, 600)),
    ).toBeCloseTo(0.8, 1);
    expect(shareOf('leftarm', draws({ direction: Math.PI / 2, height: 8 }, 600))).toBeCloseTo(
      0.7,
      1,
    );
    expect(
      shareOf('rightarm', draws({ direction: 0, height: 8, twist: Math.PI / 2 }, 600)),
    ).toBeCloseTo(0.7, 1);
  });

  it('lets a hit through a zone that has been shot away', () => {
    expect(shareOf('torso', draws({ direction: Math.PI / 2, height: 8 }, 1, 'leftarm'))).toBe(1);
  });

  it('keeps hits in quick succession on one zone about 82% of the time', () => {
    const zones = draws({ direction: 0, height: 8 }, 1);
    const stayed = zones.filter((zone, index) => zone === zones[index - 1]).length / zones.length;
    expect(Math.abs(stayed - 0.82)).toBeLessThan(0.02);
  });
});

describe('a critical hit', () => {
  const hit = (amount: number) => ({ weapon: 0, zone: 0, amount, damageType: 'laser' as const });

  it.each([
    [0.6, 0.3],
    [40, 1],
  ])(
    'of %d sends %d through the zone, to one of its subsystems, up to its cap',
    (amount, through) => {
      const { chassis } = provingGround([{}]).mech();
      applyCritical(chassis, hit(amount));
      const worn = chassis.units.filter(({ wear }) => wear > 0);
      expect(chassis.zones[0]).toBeCloseTo(through * chassis.blueprint.zones[0].scales.laser, 2);
      expect(worn.map(({ spec, wear }) => [spec.zone, wear])).toEqual([
        [0, Math.min(through, worn[0].spec.criticalCap)],
      ]);
    },
  );

  it.each([
    ['standard', []],
    ['veteran', ['Torso']],
    ['expert', ['GeneratorA', 'Torso']],
  ] as const)('reaches, for a pilot who is %s, %j', (experience, reached) => {
    const { run, mech } = provingGround([{ experience }, { z: -900 }]);
    run(12, {}, () => {
      mech().chassis.zones[0] = 0.9;
      mech().chassis.blows.push({ attacker: 1, hits: [hit(2)] });
    });
    expect(['GeneratorA', 'Torso'].filter((name) => unitOf(mech(), name).wear > 0)).toEqual(
      reached,
    );
  });
});

it("shows a tick's several explosions 0.1 s apart, each its own weapon's", () => {
  const { run, world } = provingGround([{}, { z: -200 }]);
  run(0.1, { triggers: [true, true, false] });
  expect(explosionsOf(world).map(({ tick, weapon }) => [tick, weapon.family])).toEqual([
    [1, 'ppc'],
    [7, 'ppc'],
    [13, 'laser'],
  ]);
});

it('rebuilds a master with its damage, ammunition, coolant, heat and settings', () => {
  const { run, mech, world } = provingGround([{ experience: 'expert' }]);
  unitOf(mech(), 'Sensor').wear = 0.5;
  run(3, {
    triggers: [true, true, false],
    commands: [{ action: 'flush' }, { subsystem: 'Condenser2', action: 'valve' }],
  });
  run(0.1, { commands: [{ subsystem: 'Laser', action: 'trigger', value: 2 }] });
  run(1 / 60, { triggers: THIRD });
  const rebuilt = new Master(world, 0, () => HANDS_OFF).mech;
  for (const name of [
    'LeftBin.rounds',
    'Sensor.damage',
    'Condenser2.valve',
    'Laser.trigger',
    'Reservoir.level',
    'LeftPPC.charge',
  ]) {
    expect(rebuilt.read(name), name).toBeCloseTo(mech().read(name), 2);
  }
  expect(
    Math.abs(rebuilt.read('LeftPPC.temperature') - mech().read('LeftPPC.temperature')),
  ).toBeLessThan(1);
  expect([rebuilt.read('LeftBin.rounds'), rebuilt.read('Reservoir.level')]).toEqual([
    14,
    expect.closeTo(0.75),
  ]);
});
