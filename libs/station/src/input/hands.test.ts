import { itemAt, type Action, type Level } from '@podbay/formats';
import { HANDS_OFF } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { commandOf, menuMoveOf, softKeyOf } from './actions';
import { hatDirectionsOf } from './axes';
import { labelsOf, spell } from './labels';
import { Bench, HAT_CENTRE } from './testing';

describe('the built-in bindings', () => {
  it('ramp a held key up, and let go with it', () => {
    const bench = new Bench();
    bench.keys = ['KeyS', 'ShiftLeft', 'ArrowLeft', 'Space', 'Mouse1'];
    expect(bench.grip().controls).toMatchObject({
      throttle: 0.33,
      reverse: true,
      stickX: -0.12,
      triggers: [true, false, true],
    });
    bench.now += 1000;
    expect(bench.grip().controls.stickX).toBe(-1);
    bench.keys = [];
    expect(bench.grip().controls).toEqual(HANDS_OFF);
  });

  it('read a gamepad, with a dead zone', () => {
    const bench = new Bench();
    const pad = bench.plug('gamepad');
    expect(bench.move(pad, [0.1, -0.1, 0.05, 0])).toEqual(HANDS_OFF);
    expect(bench.move(pad, [-1, -1, 1, -1], 7, 13)).toEqual({
      ...HANDS_OFF,
      pedals: -1,
      throttle: 1,
      stickX: 1,
      stickY: 1,
      triggers: [true, false, false],
      look: 'behind',
    });
  });

  it('read a Thrustmaster stick, throttle and pedals at once, each for its own job', () => {
    const bench = new Bench();
    const [stick, throttle, pedals] = [
      bench.plug('stick'),
      bench.plug('throttle'),
      bench.plug('pedals'),
    ];
    // The stick's twist and slider, the rocker and the toe brakes all yield.
    bench.move(stick, { 5: 1, 6: -1 });
    bench.move(throttle, { 5: 1 });
    expect(bench.move(pedals, { 0: 1 })).toEqual(HANDS_OFF);
    bench.move(stick, { 0: 1, 1: 1, 9: 5 / 7 }, 1);
    bench.move(throttle, { 2: -1 }, 0);
    expect(bench.move(pedals, { 2: -1 })).toEqual({
      ...HANDS_OFF,
      stickX: 1,
      stickY: 1,
      throttle: 1,
      reverse: true,
      pedals: -1,
      triggers: [false, true, false],
      look: 'left',
    });
  });

  it.each([
    ['stick', { 5: 1, 6: -1, 9: 1 / 7 }],
    ['linuxStick', { 2: 1, 3: -1, 5: 1 }],
    ['hotas', { 2: -1, 3: 1, 6: 1 }],
  ] as const)('fly with a %s alone', (model, axes) => {
    const bench = new Bench();
    const controls = bench.move(bench.plug(model), axes);
    expect(controls).toEqual({ ...HANDS_OFF, throttle: 1, pedals: 1, look: 'behind' });
  });

  it('give an unknown stick nothing to do', () => {
    const bench = new Bench();
    expect(bench.move(bench.plug('unknown'), [1, 1, 1, -1], 0, 1, 2, 7)).toEqual(HANDS_OFF);
  });

  it.each([0, -1, 0.4])('never drive off by a throttle that lies at %d untouched', (rest) => {
    const bench = new Bench();
    const throttle = bench.plug('throttle', { axes: Array(10).fill(0).with(2, rest) });
    expect(bench.move(throttle, { 2: rest + 0.01 }).throttle).toBe(0);
    expect(bench.move(throttle, { 2: -0.9 }).throttle).toBeGreaterThan(0.9);
    expect(bench.move(throttle, { 2: 0 }).throttle).toBeCloseTo(0.47);
  });
});

it('reads a hat’s eight steps, and nothing from one that is centred or yet to report', () => {
  const steps = Array.from({ length: 8 }, (_, step) => hatDirectionsOf(step / 3.5 - 1).join(' '));
  expect(steps.join()).toBe('up,up right,right,right down,down,down left,left,up left');
  expect([0, HAT_CENTRE, 23 / 7].flatMap(hatDirectionsOf)).toEqual([]);
});

describe('presses', () => {
  const pressed = (bench: Bench) => bench.grip().pressed.map(({ action }) => action);

  it('count once however long they are held, and once for each device', () => {
    const bench = new Bench();
    bench.keys = ['Space'];
    expect([pressed(bench), pressed(bench)]).toEqual([['trigger1'], []]);
    bench.others.set('RIO', { ...HANDS_OFF, triggers: [true, false, false] });
    expect([pressed(bench), pressed(bench)]).toEqual([['trigger1'], []]);
  });

  it('do not chatter on an axis, and move a menu', () => {
    const bench = new Bench();
    const stick = bench.plug('stick');
    const moves = [-0.6, -0.5, -0.6, 0, -0.6].map((value) => {
      stick.axes[1] = value;
      return bench.grip().pressed.map(menuMoveOf);
    });
    expect(moves).toEqual([['up'], [], [], [], ['up']]);
  });

  it('call the operator only by both buttons of a pair', () => {
    const bench = new Bench();
    const pad = bench.plug('gamepad');
    const calls = [[8], [9], [8, 9]].map((down) => {
      bench.move(pad, {}, ...down);
      return bench.grip().held.has('callOperator');
    });
    expect(calls).toEqual([false, false, true]);
  });

  it('are the commands that a level has, or soft keys that exist', () => {
    const seat = itemAt(missionOf([{}]).seats, 0);
    const loops = seat.blueprint.parts.filter(({ className }) => className === 'Condenser');
    const actions: Action[] = ['valve2', 'dump', 'targetNearest', 'trigger1', 'callOperator'];
    const sentBy = (experience: Level) =>
      actions.flatMap((action) => commandOf(action, { ...seat, experience }) ?? []);
    expect(sentBy('expert')).toEqual([
      { subsystem: itemAt(loops, 1).name, action: 'valve' },
      { action: 'dump' },
      { action: 'targetNearest' },
    ]);
    expect(sentBy('veteran')).toEqual([{ action: 'targetNearest' }]);
    const places = (['radar.11', 'heat.8', 'nose.0', 'walk'] as const).map(softKeyOf);
    expect(places.filter(Boolean)).toEqual([{ display: 'radar', key: 11 }]);
  });
});

it('names the controls on the best device that is plugged in', () => {
  const bench = new Bench();
  const text = '{turnLeft turnRight}; {aimLeft aimRight aimUp aimDown}; {trigger1}; {controlMode}';
  const spelt = () => spell(text, (actions) => labelsOf(actions, bench.devices));
  expect(spelt()).toBe('A or D; Arrows; Space or Click; (not bound)');
  bench.plug('gamepad');
  expect(spelt()).toBe('Left stick ↔; Right stick; RT; (not bound)');
  bench.plug('stick');
  const pedals = bench.plug('pedals');
  expect(spelt()).toBe('Pedals; Stick; Trigger; (not bound)');
  bench.unplug(pedals);
  expect(spelt()).toBe('Left stick ↔; Stick; Trigger; (not bound)');
  bench.plug('throttle');
  bench.bind('044f:b687#1', 'reverse', { kind: 'button', button: 2 });
  expect(labelsOf(['forward', 'reverse'], bench.devices)).toEqual([
    'Throttle',
    'Throttle button 3',
  ]);
});
