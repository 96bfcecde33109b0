import { describe, expect, it } from 'vitest';
import { objectiveOf } from '../objectives/objective';
import { makesSense } from '../world/sense';
import { World } from '../world/world';
import { referee } from './referee';
import { refereed } from './testing';

describe('the hill', () => {
  it('pays a pilot alone on it for every whole second, however the ticks come', () => {
    const { place, wait, scores, mission } = refereed('kingofthehill', [{}, {}]);
    place(0, 10, 0);
    for (const seconds of [0.5, 0.7, 7, 0.9]) wait(seconds);
    place(0, 100, 0);
    wait(5);
    expect(scores()).toEqual([9 * mission.scenario.goal.points, 0]);
  });

  it('pays nobody while it is contested, and then whoever is left', () => {
    const { place, wait, kill, scores, world, tick, mission } = refereed('kingofthehill', [{}, {}]);
    place(0, 10, 0);
    place(1, -10, 0);
    wait(3);
    expect(objectiveOf(world, null, tick())).toMatchObject({ holder: null, contested: true });
    kill(null, 0);
    wait(2);
    expect(scores()).toEqual([0, 2 * mission.scenario.goal.points]);
  });

  it('stops paying at the end', () => {
    const { place, wait, world, mission } = refereed('kingofthehill', [{}], { length: 3 });
    place(0, 0, 0);
    wait(10);
    expect(world.latest('final').rows[0].score).toBe(3 * mission.scenario.goal.points);
  });
});

describe('the beacon', () => {
  function carried() {
    const rig = refereed('beacon', [{}, {}, {}]);
    const grab = (seat: number) => ({ kind: 'grab', ...rig.about(seat) }) as const;
    rig.place(0, 8, 0);
    rig.place(1, -8, 0);
    rig.say(grab(2), grab(1), grab(0));
    rig.place(1, 200, 50);
    return { ...rig, grab, beacon: () => objectiveOf(rig.world, null, rig.tick()) };
  }

  it('goes to the first claim from within reach, goes with them, and pays a point a second', () => {
    const { wait, beacon, scores } = carried();
    wait(4.5);
    expect(beacon()).toMatchObject({ kind: 'beacon', holder: 1, x: 200, z: 50 });
    expect(scores()).toEqual([0, 4, 0]);
  });

  it('is dropped on death, for another to take', () => {
    const { wait, kill, beacon, place, say, grab, scores } = carried();
    kill(0, 1);
    wait(2);
    say(grab(0), grab(1));
    expect(beacon()).toMatchObject({ holder: null, x: 200, z: 50 });
    place(0, 205, 50);
    say(grab(0));
    wait(2);
    expect(scores()).toEqual([2, 0, 0]);
  });

  it('is dropped on withdrawal, and goes home if it is left', () => {
    const { wait, silent, beacon, mission } = carried();
    silent.add(1);
    wait(3);
    expect(beacon()).toMatchObject({ holder: null, x: 200 });
    wait(mission.scenario.goal.homeSeconds);
    expect(beacon()).toMatchObject({ holder: null, ...mission.site });
  });

  it('is paid for by a referee that has only a snapshot', () => {
    const { wait, world, mission, tick } = carried();
    wait(2.5);
    const rebuilt = new World(mission);
    const packets = world.snapshot(tick());
    rebuilt.receive({ kind: 'snapshot', tick: tick(), roomTick: 0, epoch: 0, packets });
    const paid = referee(rebuilt, tick() + 30, []).filter(({ kind }) => kind === 'score');
    expect(paid).toMatchObject([{ seat: 1, points: 1, reason: 'beacon' }]);
  });
});

it('finds no sense in a packet about a holder, a prop or a target that is not there', () => {
  const { mission } = refereed('beacon', [{}]);
  const packets = [
    { kind: 'hold', holder: 1 },
    { kind: 'crush', seat: 0, prop: mission.map.props.length },
    { kind: 'downed', seat: 0, target: 0 },
    { kind: 'assailant', seat: 0, attacker: 0 },
  ];
  expect(packets.filter((packet) => makesSense(packet, mission))).toEqual([]);
});
