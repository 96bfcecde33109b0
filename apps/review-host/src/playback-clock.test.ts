import { beforeEach, expect, it } from 'vitest';
import { PlaybackClock } from './playback-clock';

let wallMs: number;
let clock: PlaybackClock;

function tickAfter(seconds: number): number {
  wallMs += seconds * 1000;
  return clock.read().tick;
}

beforeEach(() => {
  wallMs = 987_654;
  clock = new PlaybackClock(3600, () => wallMs);
});

it('keeps pace with the wall clock from the start, and waits at the end', () => {
  expect(tickAfter(2)).toBeCloseTo(120);
  expect(tickAfter(100)).toBe(3600);
  clock.skip(-600);
  expect(tickAfter(1)).toBeCloseTo(3060);
});

it('holds while paused, and goes on from there', () => {
  tickAfter(1);
  clock.toggle();
  expect(tickAfter(30)).toBeCloseTo(60);
  clock.toggle();
  expect(tickAfter(1)).toBeCloseTo(120);
});

it('changes speed without a jump, and no further than its slowest and fastest', () => {
  tickAfter(1);
  for (let press = 0; press < 5; press++) clock.shiftSpeed(1);
  expect(tickAfter(0)).toBeCloseTo(60);
  expect(tickAfter(1)).toBeCloseTo(1020);
  for (let press = 0; press < 9; press++) clock.shiftSpeed(-1);
  expect(tickAfter(10)).toBeCloseTo(1080);
});

it('steps by whole ticks either way, and pauses to do so', () => {
  tickAfter(1.004);
  clock.step(1);
  expect(tickAfter(5)).toBe(61);
  clock.step(-2);
  expect(tickAfter(5)).toBe(59);
});

it('seeks within the spool, and stays paused if it was', () => {
  clock.set({ paused: true });
  clock.set({ tick: 1800 });
  expect(tickAfter(5)).toBe(1800);
  clock.skip(-9999);
  expect(clock.read()).toEqual({ tick: 0, speed: 1, paused: true });
});

it('is at the end exactly after a seek to it, and plays again from there', () => {
  wallMs += 0.1;
  clock.set({ tick: 3600 });
  expect(clock.read().tick).toBe(3600);
  clock.toggle();
  expect(tickAfter(1)).toBeCloseTo(60);
});
