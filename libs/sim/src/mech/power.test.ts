import { describe, expect, it } from 'vitest';
import { provingGround, unitOf, warm } from './testing';

const ALL = [true, true, true] as const;
/** With auto-connect turned off, so that each subsystem stays on its own generator. */
function expert() {
  const ground = provingGround([{ experience: 'expert' }, { z: -300 }]);
  ground.run(1 / 60, { commands: [{ action: 'autoConnect' }] });
  return ground;
}
const press = (subsystem: string, action: string, value?: number) => ({
  commands: [{ subsystem, action, value }],
});

/** Fires what the triggers fire, once, and times each weapon back to loaded. */
function rechargeSeconds(triggers: readonly boolean[], names: string[], ground = expert()) {
  const times = new Map<string, number>();
  const start = ground.tick();
  ground.run(1 / 60, { triggers });
  ground.run(17, {}, () => {
    for (const name of names) {
      if (ground.mech().read(`${name}.state`) === 'loaded' && !times.has(name))
        times.set(name, (ground.tick() - start) / 60);
    }
  });
  return names.map((name) => times.get(name));
}

describe('emitters', () => {
  it('recharge in 2.3 to 3.8 s for a laser and 8.8 to 16.3 s for a PPC, slower on a shared generator', () => {
    const [alone] = rechargeSeconds([true, false, false], ['Laser']);
    const [laser, shared, unshared] = rechargeSeconds(ALL, ['Laser', 'LeftPPC', 'RightPPC']);
    expect([alone, laser].every((seconds) => seconds >= 2.3 && seconds <= 3.8)).toBe(true);
    expect([shared, unshared].every((seconds) => seconds >= 8.8 && seconds <= 16.3)).toBe(true);
    expect(laser).toBeGreaterThan(alone + 0.5);
    expect(shared).toBeGreaterThan(unshared + 0.5);
  });

  it('recharge sooner once moved to a generator of their own', () => {
    const ground = expert();
    ground.run(2, press('Laser', 'connect', 2));
    expect(ground.mech().read('Laser.generator')).toBe('GeneratorC');
    expect(rechargeSeconds(ALL, ['Laser'], ground)[0]).toBeLessThan(2.6);
  });

  it('fire a beam that lasts 0.2 s', () => {
    const { run, mech } = expert();
    let ticks = 0;
    run(1, { triggers: ALL }, () => (ticks += Number(mech().read('Laser.state') === 'firing')));
    expect(ticks / 60).toBe(0.2);
  });

  it('split ½ × level² × a coefficient into damage and heat, so a higher seek voltage gives more of both', () => {
    const shot = (experience: 'veteran' | 'expert', steps: number) => {
      const { run, said, mech } = provingGround([{ experience }, { z: -300 }]);
      run(1, { commands: Array(steps).fill({ subsystem: 'Laser', action: 'seekUp' }) });
      const before = mech().chassis.ledger.heatMade;
      run(1 / 60, { triggers: [true, false, false] });
      return {
        damage: said('claim')[0].hits[0].amount,
        heat: mech().chassis.ledger.heatMade - before,
      };
    };
    const [rated, raised] = [shot('expert', 0), shot('expert', 2)];
    expect(rated.damage + rated.heat).toBeCloseTo(0.5 * 1000 ** 2 * 0.00004);
    expect(raised.damage / rated.damage).toBeCloseTo(1.44);
    expect(raised.heat / rated.heat).toBeCloseTo(1.44);
    expect(shot('veteran', 2)).toEqual(rated);
  });
});

describe('a generator', () => {
  it('can be switched off, and spins up again before what hangs on it starts', () => {
    const { run, mech } = expert();
    const seen = new Set<string>();
    const watch = () => seen.add(mech().read('Torso.power'));
    run(1, { ...press('GeneratorD', 'switch'), stickX: 1 }, watch);
    expect(Math.abs(mech().chassis.body.twist)).toBe(0);
    run(4, press('GeneratorD', 'switch'), watch);
    expect([...seen]).toEqual(['generatorOff', 'noVoltage', 'starting', 'ready']);
  });

  it('is shorted by a critical hit, and recovers to its rated voltage × (1 - impairment)', () => {
    const { run, mech } = expert();
    unitOf(mech(), 'GeneratorA').wear = 0.3;
    run(1);
    expect([mech().read('GeneratorA.outputVoltage'), mech().read('Laser.power')]).toEqual([
      0,
      'shorted',
    ]);
    run(8);
    expect(mech().read('GeneratorA.outputVoltage')).toBeCloseTo(1200 * 0.7);
    expect([mech().read('GeneratorA.share'), mech().read('Laser.power')]).toEqual([1, 'ready']);
  });

  it('is left for another by a subsystem with auto-connect on', () => {
    const { run, mech } = expert();
    run(0.1, press('Torso', 'autoConnect'));
    run(2, press('GeneratorD', 'switch'));
    expect([mech().read('Torso.power'), mech().read('Sensor.power')]).toEqual([
      'ready',
      'generatorOff',
    ]);
    expect(mech().read('Torso.generator')).not.toBe('GeneratorD');
  });
});

it.each([
  ['degraded', 500, 0.5],
  ['failed', 700, 0],
])(
  'leaves a %s torso, myomers and sensor with their share of their work',
  (_, temperature, share) => {
    const { run, mech } = provingGround([{}]);
    const hold = () =>
      ['Torso', 'Myomers', 'Sensor'].forEach((name) => warm(mech(), name, temperature));
    run(1, { throttle: 1 }, hold);
    run(0.5, { throttle: 1, stickY: 1 }, hold);
    expect(mech().chassis.body.speed).toBe(30 * share);
    expect(mech().chassis.body.elevation).toBeCloseTo(Math.min(0.349066, (share * Math.PI) / 8));
    expect(mech().read('Sensor.strength')).toBeCloseTo(
      share * (1 - mech().read('Sensor.heatLoad')),
    );
  },
);

it('has no radar without power, and reports its self-test as it comes back', () => {
  const { run, mech } = expert();
  run(1, press('GeneratorD', 'switch'));
  expect([mech().read('Sensor.strength'), mech().read('Sensor.badVoltage')]).toEqual([0, true]);
  run(1.8, press('GeneratorD', 'switch'));
  expect([mech().read('Sensor.strength'), mech().read('Sensor.selfTest')]).toEqual([0, true]);
});

it('heats the myomers under advanced damage alone, by (voltage ratio)² × (1 + damage) × the losses', () => {
  const heatAtSpeed = (experience: 'veteran' | 'expert', wear: number, steps: number) => {
    const { run, mech } = provingGround([{ experience }]);
    const unit = unitOf(mech(), 'Myomers');
    const throttle = 0.5 / (1 + steps / 10);
    let heat = 0;
    unit.wear = wear;
    run(2, { throttle, commands: Array(steps).fill({ subsystem: 'Myomers', action: 'seekUp' }) });
    unit.makeHeat = (made) => (heat += made);
    run(1, { throttle });
    return heat;
  };
  const plain = heatAtSpeed('expert', 0, 0);
  expect(plain).toBeCloseTo(0.0005 * 0.5 * 65 * 15 ** 2 * (1 - 0.88));
  expect(heatAtSpeed('expert', 0.25, 1) / plain).toBeCloseTo(1.1 ** 2 * 1.25);
  expect(heatAtSpeed('veteran', 0, 0)).toBe(0);
});
