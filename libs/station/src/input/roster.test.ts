import { HANDS_OFF } from '@podbay/sim';
import { expect, it } from 'vitest';
import { button } from './inputs';
import { Bench } from './testing';

const statesOf = ({ roster }: Bench) =>
  roster.devices.map(({ name, isPlugged }) => `${name} ${isPlugged ? 'in' : 'out'}`);

it('knows a model by its USB numbers in any browser, and names it as its maker does', () => {
  const bench = new Bench();
  for (const model of ['stick', 'linuxStick', 'gamepad'] as const) bench.plug(model);
  expect(bench.roster.devices.map(({ id, name }) => [id, name])).toEqual([
    ['044f:b10a#1', 'T.16000M'],
    ['044f:b10a#2', 'T.16000M (2)'],
    ['Xbox 360 Controller#1', 'Xbox 360 Controller'],
  ]);
});

it('releases what an unplugged throttle held, and hands its job to no other device', () => {
  const bench = new Bench();
  const [throttle, stick] = [bench.plug('throttle'), bench.plug('stick')];
  expect(bench.move(throttle, { 2: -1 }, 0)).toMatchObject({ throttle: 1, reverse: true });
  bench.unplug(throttle);
  expect(bench.move(stick, { 6: -1 })).toEqual(HANDS_OFF);
  expect(statesOf(bench)).toEqual(['TWCS Throttle out', 'T.16000M in']);

  // Another device takes its index, and it comes back at a new one.
  bench.plug('unknown');
  expect(bench.move(bench.plug('throttle'), { 2: -1 }).throttle).toBe(1);
  expect(statesOf(bench)).toEqual(['TWCS Throttle in', 'T.16000M in', 'Home-made in']);
});

it('keeps two identical sticks apart when the first is unplugged, even through a reload', () => {
  const bench = new Bench();
  const [first, second] = [bench.plug('unknown'), bench.plug('unknown')];
  bench.bind('1209:0001#1', 'trigger1', button(0));
  bench.bind('1209:0001#2', 'trigger2', button(0));
  bench.unplug(first);
  expect(bench.move(second, {}, 0).triggers).toEqual([false, true, false]);

  const reloaded = Object.assign(new Bench(bench.roster.memory), { settings: bench.settings });
  const again = reloaded.plug('unknown', { index: second.index });
  expect(reloaded.move(again, {}, 0).triggers).toEqual([false, true, false]);
  const back = reloaded.plug('unknown', { index: 3 });
  expect(reloaded.move(back, {}, 0).triggers).toEqual([true, true, false]);
});

it('still misses a throttle after a reload, so the stick’s slider does not take its job', () => {
  const bench = new Bench();
  bench.plug('stick');
  bench.unplug(bench.plug('throttle'));

  const reloaded = new Bench(JSON.parse(JSON.stringify(bench.roster.memory)));
  expect(statesOf(reloaded)).toEqual(['TWCS Throttle out']);
  expect(reloaded.move(reloaded.plug('stick'), { 6: -1 })).toEqual(HANDS_OFF);
  reloaded.plug('throttle');
  expect(statesOf(reloaded)).toEqual(['TWCS Throttle in', 'T.16000M in']);
});

it('forgets only a device that is out', () => {
  const bench = new Bench();
  bench.plug('stick');
  bench.unplug(bench.plug('pedals'));
  for (const { id } of bench.roster.devices) bench.roster.forget(id);
  expect(statesOf(bench)).toEqual(['T.16000M in']);
});
