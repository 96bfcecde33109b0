import { Content, NotationReader, readCatalog } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { DEGREE } from '../maths';
import { missionOf, SHIPPED_CONTENT } from '../testing';
import { bindAttribute } from './attributes';
import { provingGround, solidOf, unitOf, warm } from './testing';

const blueprintOf = (vehicle: string) => missionOf([{ vehicle }]).seats[0].blueprint;
const warden = blueprintOf('warden');
const everyMech = readCatalog(new Content(SHIPPED_CONTENT)).vehicles.map(({ name }) =>
  blueprintOf(name),
);

it('gives the warden the reference roster, with the controls mapper first', () => {
  const counts = {};
  for (const { className } of warden.parts) counts[className] = (counts[className] ?? 0) + 1;
  expect(warden.parts[0].className).toBe('ControlsMapper');
  expect(counts).toEqual({
    ...{ HeatSinkBank: 1, Reservoir: 1, Condenser: 6, Generator: 4 },
    ...{ Myomers: 1, Gyroscope: 1, Torso: 1, Sensor: 1, HUD: 1, Searchlight: 1, ThermalSight: 1 },
    ...{
      Emitter: 5,
      MissileLauncher: 2,
      AmmoBin: 2,
      ControlsMapper: 1,
      DamageManager: 1,
      MechTech: 1,
    },
  });
  expect(
    warden.weapons.map(({ family, facesRear }) => family + (facesRear ? ' aft' : '')).join(),
  ).toBe('ppc,ppc,laser,laser aft,laser aft,missile,missile');
});

it('ships six mechs from 30 to 100 tons, with every weapon family, and one with a fixed torso', () => {
  const tons = everyMech.map((mech) => mech.tons);
  const families = new Set(everyMech.flatMap(({ weapons }) => weapons.map(({ family }) => family)));
  expect([tons.length, Math.min(...tons), Math.max(...tons)]).toEqual([6, 30, 100]);
  expect([...families].sort()).toEqual(['cannon', 'gauss', 'laser', 'missile', 'ppc']);

  const { run, mech } = provingGround([{ vehicle: 'goad' }]);
  run(1, { stickX: 1 });
  expect(Math.abs(mech().chassis.body.twist)).toBe(0);
  expect(mech().chassis.body.heading).toBeLessThan(-45 * DEGREE);
});

it('binds an attribute by name, and refuses one that is not there or of the wrong type', () => {
  const line = (text: string) =>
    new NotationReader(`[g]\nshow=${text}`, 'a.gau').get('g').get('show');
  expect(bindAttribute(warden, line('generatora.outputvoltage'), ['number'])).toBe(
    'GeneratorA.outputVoltage',
  );
  expect(() => bindAttribute(warden, line('GeneratorE.share'), ['number'])).toThrow(
    'a.gau:2: warden publishes no GeneratorE.share',
  );
  expect(() => bindAttribute(warden, line('Laser.state'), ['number'])).toThrow(
    'a.gau:2: show: expected an attribute that is a number',
  );
});

it.each([
  ['generator=GeneratorC', 'generator=GeneratorZ', 'unknown generator "GeneratorZ"'],
  ['loop=Condenser5', 'loop=GeneratorA', 'unknown loop "GeneratorA"'],
  ['ratedVolts=1200', 'ratedVolts=120', 'ratedVolts: expected at least the 1000 volts'],
  ['coolant=0.4', 'coolant=2', 'coolant: expected a number from 0.01 to 1.5'],
  ['bin=LeftBin', 'bin=Pantry', 'unknown bin "Pantry"; expected one of: LeftBin, RightBin'],
  [
    '[subsystem Gyro]',
    '[subsystem Spinner]',
    '[subsystem Spinner] a mech has one Gyroscope, named Gyro',
  ],
])('refuses a roster with %j made %j, by file and line', (from, to, reason) => {
  const text = SHIPPED_CONTENT['warden.mod'];
  const content = { ...SHIPPED_CONTENT, 'warden.mod': text.replace(from, to) };
  expect(() => missionOf([{}], {}, content)).toThrow(
    `warden.mod:${text.split('\n').indexOf(from) + 1}: ${reason}`,
  );
});

describe('balance', () => {
  it.each(everyMech.map(({ name }) => name))(
    'has the %s step twice in each stride, walking and running',
    (vehicle) => {
      for (const throttle of [0.25, 1]) {
        const { run, mech } = provingGround([{ vehicle }]);
        run(2, { throttle });
        const before = mech().read('Myomers.footsteps');
        run(4 / mech().chassis.body.strideRate, { throttle });
        expect(Math.abs(mech().read('Myomers.footsteps') - before - 8)).toBeLessThanOrEqual(1);
      }
    },
  );

  it('publishes speed and acceleration as averages of 15 samples', () => {
    const { run, mech } = provingGround([{}]);
    run(5 / 60, { throttle: 1 });
    expect(mech().read('Myomers.acceleration')).toBeCloseTo((5 * 30) / 15);
    expect(mech().read('Myomers.speed')).toBeCloseTo((0.5 + 1 + 1.5 + 2 + 2.5) / 15);
  });

  it('grows unstable with gunning the throttle and with turning on the spot, which sways and alarms', () => {
    const { run, mech } = provingGround([{}]);
    run(3, { pedals: 1 });
    expect(mech().read('Myomers.instability')).toBeGreaterThan(0.3);
    expect(mech().read('Gyro.alarm')).toBe(false);
    run(1, { throttle: 1 });
    run(1.2, { throttle: 1, reverse: true });
    expect(mech().read('Gyro.alarm')).toBe(true);
    expect(mech().read('Gyro.sway')).toBeGreaterThan(0.02 * 2 * DEGREE);
    run(8);
    expect(mech().read('Myomers.instability')).toBeLessThan(0.02);

    for (const throttle of [1, 0])
      run(2, { throttle }, () => expect(mech().read('Gyro.alarm')).toBe(false));
  });

  it('sways within a band at rest, more when damaged, and springs back from a hit', () => {
    const { run, mech } = provingGround([{ experience: 'standard' }, { z: -900 }]);
    const sways: number[] = [];
    run(10, {}, () => sways.push(mech().read('Gyro.sway') / DEGREE));
    expect([
      Math.min(...sways) >= 0.02,
      Math.max(...sways) <= 0.0601,
      new Set(sways).size > 100,
    ]).toEqual([true, true, true]);

    mech().chassis.blows.push({
      attacker: 1,
      hits: [{ weapon: 0, zone: 0, amount: 13, damageType: 'energy' }],
    });
    run(0.15);
    expect([
      mech().read('Gyro.eyePitch') < -0.1 * DEGREE,
      mech().read('Gyro.bodyLift') < -0.1,
    ]).toEqual([true, true]);
    run(2);
    expect(Math.abs(mech().read('Gyro.bodyLift'))).toBeLessThan(0.001);
    unitOf(mech(), 'Gyro').wear = 0.7;
    expect(mech().read('Gyro.sway') / DEGREE).toBeGreaterThan(0.061);
  });
});

describe('what a pilot knows', () => {
  const contacts = (ground) =>
    ground.mech().chassis.signals.contacts.map(({ seat, inSight }) => [seat, inSight]);

  it('is what the radar reaches or the eye can see', () => {
    const wall = solidOf('block', [0, 0, -50], [60, 40, 5]);
    const ground = provingGround([{}, { z: -300 }, { z: -800 }, { z: 800 }, { z: 1900 }], [wall]);
    ground.run(0.2);
    expect(contacts(ground)).toEqual([
      [1, false],
      [3, true],
    ]);
  });

  it('follows a contact between sweeps, and loses one that goes out of sight and range', () => {
    const wall = solidOf('block', [60, 0, -100], [100, 40, 5]);
    const ground = provingGround([{}, { z: -900, heading: -Math.PI / 2 }], [wall]);
    ground.steer(1, { throttle: 1 });
    ground.run(1);
    for (let ticks = 0; ticks < 12; ticks++) {
      const { x } = ground.world.mechsAt(ground.tick() + 1)[1].pose;
      ground.run(1 / 60);
      expect(ground.mech().chassis.signals.contacts).toMatchObject([{ seat: 1, x }]);
    }
    ground.run(12);
    expect(contacts(ground)).toEqual([]);
  });

  it('reaches further at night with the searchlight, which others see, or the thermal sight', () => {
    const ground = provingGround([{}, { z: -1200 }, { z: -1900 }], [], { time: 'night' });
    const after = (action: string) => (
      ground.run(0.2, { commands: [{ action }] }),
      contacts(ground).length
    );
    expect([after('none'), after('searchlight'), after('thermalSight')]).toEqual([0, 1, 2]);
    expect(ground.world.latest('signals').searchlight).toBe(true);
  });

  it('includes a target that they choose', () => {
    const { run, mech } = provingGround([{}, { x: 300 }, { x: -100 }, { z: 200 }]);
    const after = (action: string) => (
      run(0.2, { commands: [{ action }] }),
      mech().read('HUD.target')
    );
    expect(
      ['none', 'targetNearest', 'targetNext', 'targetNext', 'targetPrevious'].map(after),
    ).toEqual([-1, 2, 3, 1, 3]);
  });
});

it('has the mech tech post one message when a fault sets and one when it clears', () => {
  const { run, mech } = provingGround([{}]);
  const tech = (attribute: string) => mech().read(`MechTech.${attribute}`);
  run(1, {}, () => warm(mech(), 'Sensor', 450));
  expect([tech('messages'), tech('alarm'), tech('spoken')]).toEqual([
    'Sensor is running hot',
    true,
    '',
  ]);
  run(5, { commands: [{ action: 'voiceAssist' }] });
  expect([tech('posted'), tech('alarm'), tech('spoken')]).toEqual([
    2,
    false,
    'Cleared: Sensor is running hot',
  ]);
});
