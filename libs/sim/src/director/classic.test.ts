import type { Packet } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { toTicks } from '../time';
import { classicDirection } from './classic';
import { StagedMission } from './testing';

const goalAt = (staged: StagedMission, seconds: number): number | undefined =>
  classicDirection(staged.at(seconds), toTicks(seconds))?.goal;

describe('the classic director', () => {
  it('has nobody to follow before the launch', () => {
    expect(classicDirection(new StagedMission(2).unlaunched(), 0)).toBeNull();
  });

  it('gives a goal, ten seconds on camera, and a focus on its torso', () => {
    const world = new StagedMission(2).at(13);
    const direction = classicDirection(world, toTicks(13));
    expect(direction).toMatchObject({ goal: 0, fromTick: toTicks(10), untilTick: toTicks(20) });
    expect(direction?.focus.y).toBe(world.mission.seats[0]?.blueprint.centreHeight);
  });

  it('cuts to a new leader only when the shot clock runs out', () => {
    const staged = new StagedMission(3);
    staged.award(3, 2, 50);
    expect([goalAt(staged, 3), goalAt(staged, 9.98), goalAt(staged, 10)]).toEqual([0, 0, 2]);
    staged.award(10, 1, 80);
    expect([goalAt(staged, 10), goalAt(staged, 19.98), goalAt(staged, 20)]).toEqual([2, 2, 1]);
  });

  it('stays on a leader who lost the lead and won it back within one shot', () => {
    const staged = new StagedMission(2);
    staged.award(1, 1, 10);
    staged.award(12, 0, 20);
    expect(goalAt(staged, 12)).toBe(1);
    staged.award(18, 1, 20);
    expect(goalAt(staged, 20)).toBe(1);
  });

  it('breaks a tie by the kills and deaths at the start of the shot', () => {
    const staged = new StagedMission(3);
    staged.kill(5, 2, 0);
    staged.kill(11, 1, 2);
    staged.kill(12, 1, 0);
    expect([goalAt(staged, 15), goalAt(staged, 20)]).toEqual([2, 1]);
  });

  it('gives a late joiner the shot that everyone else has', () => {
    const staged = new StagedMission(3);
    staged.award(4, 1, 30);
    staged.award(10.1, 2, 90);
    const tick = toTicks(19.9);
    const packets: Packet[] = staged.at(19.9).snapshot(tick);
    const joiner = staged.unlaunched();
    joiner.receive({ kind: 'snapshot', tick, roomTick: tick, epoch: 1, packets });
    expect(classicDirection(joiner, tick)?.goal).toBe(1);
  });

  it('does not cut as the mission ends', () => {
    const staged = new StagedMission(2);
    staged.award(55, 1, 30);
    expect([goalAt(staged, 60), goalAt(staged, 61)]).toEqual([0, 0]);
  });
});
