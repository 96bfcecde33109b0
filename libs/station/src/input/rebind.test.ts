import { itemAt, stationSettingsSchema, type Calibration } from '@podbay/formats';
import { HANDS_OFF } from '@podbay/sim';
import { describe, expect, it } from 'vitest';
import { calibrationOf, measure } from './axes';
import { Capture } from './capture';
import { axis, button, hat, key } from './inputs';
import { calibrate, reset } from './rebind';
import { Bench, HAT_CENTRE } from './testing';

const ID = '1209:0001#1';

describe('move it now', () => {
  /** What is caught as an unknown device's axes go through some positions, dwelling at each. */
  function caughtBy(rest: number[], ...positions: Record<number, number>[]) {
    const [bench, capture] = [new Bench(), new Capture()];
    const pad = bench.plug('unknown', { axes: rest });
    for (const position of [{}, ...positions]) {
      bench.move(pad, position);
      for (const dwellMs of [16, 400]) {
        const caught = capture.follow(bench.readings(), (bench.now += dwellMs));
        if (caught) return caught.input;
      }
    }
    return undefined;
  }

  it.each([
    ['a stick', 0.05, [-0.6, -1, 0.02], 'below'],
    ['a pedal', -1, [0, 1, 0.2, -1], 'rising'],
    ['a throttle', 1, [-1, 0.98], 'falling'],
    ['a throttle left half open', 0.3, [-1, 1], 'falling'],
    ['a pedal that is yet to report', 0, [1, -1], 'rising'],
  ] as const)('knows %s by where it comes to rest', (_, rest, path, travel) => {
    const positions = path.map((value) => ({ 1: value }));
    expect(caughtBy([0, rest], ...positions)).toEqual(axis(1, travel));
  });

  it('ignores noise, and axes that lie off centre', () => {
    expect(caughtBy([1, -0.7, 0], [0.9, -0.6, 0.2], [1, -0.7, -0.2], [1, -0.7, 0])).toBeUndefined();
  });

  it('does not take a silent device’s first report for a movement', () => {
    const reported = [1, -1, HAT_CENTRE];
    expect(caughtBy([0, 0, 0], reported, { 0: -1 }, { 0: 1 })).toEqual(axis(0, 'falling'));
  });

  it('catches a hat, but not on a diagonal', () => {
    expect(caughtBy([HAT_CENTRE], [-5 / 7], [HAT_CENTRE], [5 / 7])).toEqual(hat(0, 'left'));
    expect(caughtBy([0], [-1], [HAT_CENTRE])).toEqual(hat(0, 'up'));
  });

  it('catches a button that goes down, and not a switch that was left on', () => {
    const [bench, capture] = [new Bench(), new Capture()];
    const pad = bench.plug('unknown');
    const caught = [[2], [2], [2, 5]].map((down) => {
      bench.move(pad, {}, ...down);
      return capture.follow(bench.readings(), 0);
    });
    expect(caught).toEqual([undefined, undefined, { deviceId: ID, input: button(5) }]);
  });
});

describe('a binding', () => {
  it('brings the other half of its axis along', () => {
    const bench = new Bench();
    const pad = bench.plug('unknown');
    bench.bind(ID, 'aimLeft', axis(2, 'above'));
    expect([1, -1].map((value) => bench.move(pad, { 2: value }).stickX)).toEqual([-1, 1]);
  });

  it('turns by the difference between two pedals', () => {
    const bench = new Bench();
    const pad = bench.plug('unknown');
    bench.bind(ID, 'turnLeft', axis(0, 'rising'));
    bench.bind(ID, 'turnRight', axis(1, 'rising'));
    const turns = [{ 0: 1 }, { 1: 1 }, { 0: -1 }].map((axes) => bench.move(pad, axes).pedals);
    expect(turns).toEqual([-1, 0, 1]);
  });

  it('takes a key from its old job and the old key’s place, until it is reset', () => {
    const bench = new Bench();
    const heldBy = (code: string) => [...Object.assign(bench, { keys: [code] }).grip().held];
    bench.bind('keyboard', 'trigger1', key('KeyX'));
    expect(['KeyX', 'Space', 'Mouse0'].map(heldBy)).toEqual([['trigger1'], [], ['trigger1']]);
    expect(stationSettingsSchema.parse(bench.settings)).toEqual(bench.settings);
    bench.settings = reset(bench.settings, 'keyboard');
    expect(heldBy('KeyX')).toEqual(['panic']);
  });
});

describe('a calibration', () => {
  function benchWith(changes: Partial<Calibration> | null) {
    const bench = new Bench();
    const pad = bench.plug('unknown');
    bench.bind(ID, 'turnRight', axis(2, 'above'));
    const device = bench.device(ID);
    bench.settings = calibrate(bench.settings, device, [
      { ...calibrationOf(device, 2), ...changes },
    ]);
    return { bench, turnAt: (value: number) => bench.move(pad, { 2: value }).pedals };
  }

  it('gives a worn axis its whole travel, and no turn at rest', () => {
    const { bench, turnAt } = benchWith({ ...measure(-0.5, 0.75, 0.25), deadZone: 0.2 });
    expect([-0.5, 0.3, 0.75, 1].map(turnAt)).toEqual([-1, 0, 1, 1]);
    expect(turnAt(0.55)).toBeCloseTo(0.5);
    turnAt(0.25);
    expect(bench.grip().controls).toEqual(HANDS_OFF);
  });

  it('inverts, and binding by moving still goes the way that was moved', () => {
    const { bench, turnAt } = benchWith({ isInverted: true });
    expect(turnAt(1)).toBe(-1);
    bench.bind(ID, 'turnRight', axis(2, 'above'));
    expect(turnAt(1)).toBe(1);
  });

  it('leaves a device on its built-in bindings', () => {
    const bench = new Bench();
    const pad = bench.plug('gamepad');
    const { id } = itemAt(bench.devices, 1);
    const inverted = { ...calibrationOf(bench.device(id), 0), isInverted: true };
    bench.settings = calibrate(bench.settings, bench.device(id), [inverted]);
    expect(bench.device(id).source).toBe('profile');
    expect(bench.move(pad, { 0: 1 }).pedals).toBe(-1);
  });

  it('is not made from an axis that hardly moved, or was not let go', () => {
    expect([measure(0, 0.1, 'lever'), measure(-1, 1, 1)]).toEqual([null, null]);
    expect(measure(-0.5, 1, 'lever')).toEqual({ min: -0.5, centre: 0.25, max: 1 });
  });
});
