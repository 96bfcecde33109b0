import { describe, expect, it } from 'vitest';
import { DEGREE } from '../maths';
import { HeatSink } from './heat-sink';
import type { Mech } from './mech';
import { provingGround, unitOf, warm } from './testing';

const ALL = [true, true, true] as const;
const spec = { thermalMass: 2, coolant: 0.5, conductance: 1, degradedAt: 430, failedAt: 560 };
const sum = (mech: Mech, of: (sink: HeatSink) => number) =>
  mech.chassis.units.reduce((total, { sink }) => total + of(sink), 0);
const states = (mech: Mech) => new Set(mech.chassis.units.map(({ sink }) => sink.state));

describe('a heat sink', () => {
  it('starts at 300, and has a load of temperature × coolant × 0.002, clamped, over 15 samples', () => {
    const sink = new HeatSink(spec);
    expect([sink.temperature, sink.load.toFixed(6)]).toEqual([300, '0.300000']);
    sink.pendingHeat = 600;
    sink.tick(null);
    expect(sink.temperature).toBe(600);
    expect(sink.load).toBeCloseTo(0.3 + 0.3 / 15);
    for (let tick = 1; tick < 15; tick++) sink.tick(null);
    expect(sink.load).toBeCloseTo(0.6);
    sink.pendingHeat = 1e4;
    for (let tick = 0; tick < 15; tick++) sink.tick(null);
    expect(sink.load).toBe(1);
  });

  it('decays exponentially toward equilibrium with its link, and shares coolant with it', () => {
    const [hot, cold] = [new HeatSink(spec), new HeatSink({ ...spec, thermalMass: 6 })];
    hot.pendingHeat = 800;
    for (let tick = 0; tick < 60; tick++) hot.tick(cold);
    expect(hot.temperature).toBeCloseTo(400 + 300 / Math.E);
    cold.coolant = 0;
    for (let tick = 0; tick < 600; tick++) hot.tick(cold);
    expect([hot.fill.toFixed(3), cold.fill.toFixed(3)]).toEqual(['0.500', '0.500']);
  });
});

it('conserves heat and coolant through firing, running, leaking and flushing', () => {
  const { run, mech } = provingGround([{ experience: 'expert' }]);
  const { ledger } = mech().chassis;
  const heat = () =>
    sum(mech(), (sink) => sink.energy + sink.pendingHeat) + ledger.heatShed - ledger.heatMade;
  const coolant = () =>
    sum(mech(), (sink) => sink.coolant) + mech().read('Reservoir.stock') + ledger.coolantLost;
  const before = [heat(), coolant()];
  unitOf(mech(), 'Condenser3').wear = 0.5;
  run(12, { triggers: ALL, throttle: 1, pedals: 0.3 });
  run(12, { triggers: ALL, commands: [{ action: 'flush' }] });
  expect(Math.min(ledger.heatMade, ledger.heatShed)).toBeGreaterThan(50);
  expect(ledger.coolantLost).toBeGreaterThan(1);
  expect(heat()).toBeCloseTo(before[0], 6);
  expect(coolant()).toBeCloseTo(before[1], 9);
});

it('has firing load a generator, which heats a loop, which slows the torso and shortens the range', () => {
  const { run, mech } = provingGround([{ experience: 'expert' }]);
  const read = (name: string) => mech().read(name);
  const coldRange = read('Laser.range');
  run(1, { triggers: ALL });
  expect(read('GeneratorA.current')).toBeGreaterThan(1);
  expect(read('GeneratorA.temperature')).toBeGreaterThan(read('GeneratorD.temperature') + 5);
  run(19, { triggers: ALL });
  expect(read('Condenser1.temperature')).toBeGreaterThan(400);
  expect(read('Torso.heatState')).toBe('degraded');
  run(0.5, { stickX: 1 });
  expect(mech().chassis.body.twist).toBeCloseTo(-0.5 * 55 * DEGREE);
  expect(read('Laser.range')).toBeCloseTo(520 * (1 - read('Laser.heatLoad')));
  expect(read('Laser.range')).toBeLessThan(0.88 * coldRange);
});

it('overheats an expert who holds every trigger down, and recovers', () => {
  const { run, mech } = provingGround([{ experience: 'expert' }]);
  const seen = new Set<string>();
  run(35, { triggers: ALL }, () =>
    seen.add(mech().read('Laser.state')).add(mech().read('LeftPPC.state')),
  );
  expect(seen).toContain('overheated');
  run(45);
  expect([states(mech()), mech().read('Laser.state')]).toEqual([new Set(['normal']), 'loaded']);
});

describe('by experience', () => {
  it('a novice makes no heat', () => {
    const { run, mech } = provingGround([{ experience: 'novice' }]);
    run(20, { triggers: ALL });
    expect(mech().read('Laser.temperature')).toBeCloseTo(300);
  });

  it('a standard pilot has it managed, and nothing fails', () => {
    const { run, mech } = provingGround([{ experience: 'standard' }]);
    run(60, { triggers: ALL }, () => expect(states(mech())).not.toContain('failed'));
    expect(mech().read('Reservoir.level')).toBeLessThan(1);
  });

  it.each([
    ['veteran', 4],
    ['expert', 1],
  ] as const)(
    'a %s must flush by hand, and finds a hot loop with its valve at %d',
    (experience, valve) => {
      const { run, mech } = provingGround([{ experience }]);
      run(0.5, {}, () => warm(mech(), 'Condenser1', 480));
      expect([mech().read('Condenser1.valve'), mech().read('Reservoir.level')]).toEqual([valve, 1]);
    },
  );
});

it('cools the loop whose valve is opened, at the cost of the others', () => {
  const after = (value: number) => {
    const { run, mech } = provingGround([{ experience: 'expert' }]);
    for (const loop of ['Condenser3', 'Condenser4']) warm(mech(), loop, 900);
    run(5, { commands: [{ subsystem: 'Condenser3', action: 'valve', value }] });
    return [mech().read('Condenser3.temperature'), mech().read('Condenser4.temperature')];
  };
  const [even, opened] = [after(1), after(4)];
  expect(opened[0]).toBeLessThan(even[0] - 20);
  expect(opened[1]).toBeGreaterThan(even[1] + 3);
});

it('gives a burst of cooling for a flush, which others can see, and which spends the reservoir', () => {
  const { run, mech, world } = provingGround([{}]);
  warm(mech(), 'Bank', 500);
  run(2, { commands: [{ action: 'flush' }] });
  expect(mech().read('Bank.temperature')).toBeLessThan(385);
  expect(mech().read('Reservoir.level')).toBeCloseTo(0.75);
  expect(world.latest('signals').venting).toBe(true);
});

it("leaks from an expert's damaged loop, which the reservoir tops up until it is dry", () => {
  const leak = (experience: 'veteran' | 'expert') => {
    const ground = provingGround([{ experience }]);
    unitOf(ground.mech(), 'Condenser3').wear = 0.8;
    ground.run(30);
    return ground;
  };
  expect(leak('veteran').mech().read('Reservoir.level')).toBe(1);
  const { run, mech } = leak('expert');
  expect(mech().read('MechTech.messages')).toContain('Loop 3 is leaking');
  expect(mech().read('Condenser1.coolant')).toBeGreaterThan(0.99);
  run(150);
  expect(mech().read('Reservoir.level')).toBe(0);
  expect(mech().read('Condenser3.coolant')).toBeLessThan(0.7);
});
