import type { EggHost } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import type { Perception } from '../bots/perception';
import { bearing, clamp, wrapAngle } from '../maths';
import { HANDS_OFF, type Controls } from '../mech/controls';
import { refereed } from '../referee/testing';
import { Master } from '../replication/master';
import { SECONDS_PER_TICK, toTicks } from '../time';
import { World } from '../world/world';
import { objectiveOf } from './objective';
import { promptOf, type Prompt } from './prompts';
import { crushedOf } from './props';
import { downedOf } from './targets';

/** One pilot with a real master. */
function flown(
  scenario: string,
  host: Partial<EggHost>,
  pilot: (seen: Perception) => Partial<Controls>,
) {
  const rig = refereed(scenario, [host]);
  const master = new Master(rig.world, 0, (seen) => ({ ...HANDS_OFF, ...pilot(seen) }));
  rig.silent.add(0);
  const fly = (seconds: number, isDone = () => false): void => {
    for (let left = toTicks(seconds); left > 0 && !isDone(); left--) {
      rig.wait(SECONDS_PER_TICK);
      rig.say(...master.step(rig.tick()));
    }
  };
  return { ...rig, master, fly };
}

it('crushes a prop once, for every host, and lets the mech through', () => {
  const { fly, log, world, mission, master, tick } = flown(
    'freeforall',
    { dropzone: 'five' },
    () => ({ throttle: 1 }),
  );
  fly(4);
  const crushed = log.filter((packet) => packet.kind === 'crushed');
  expect(crushed.length).toBeGreaterThan(0);
  expect(new Set(crushed.map(({ prop }) => prop)).size).toBe(crushed.length);
  expect(log.filter(({ kind }) => kind === 'crush')).toHaveLength(crushed.length);
  expect(master.mech.chassis.body.z).toBeLessThan(
    mission.map.props[crushed[0].prop].position[2] - 10,
  );

  const joiner = new World(mission);
  joiner.receive({
    kind: 'snapshot',
    tick: 0,
    roomTick: 0,
    epoch: 0,
    packets: world.snapshot(tick()),
  });
  expect(crushedOf(joiner, crushed[0].prop).heading).toBeCloseTo(Math.PI / 4, 2);
  expect(mission.map.props.filter((_, prop) => crushedOf(joiner, prop))).toHaveLength(
    crushed.length,
  );
});

it('has a master claim the beacon by walking up to it', () => {
  const { fly, world, tick } = flown('beacon', { dropzone: 'one' }, () => ({ throttle: 1 }));
  fly(7);
  expect(objectiveOf(world, 0, tick()).holder).toBe(0);
});

describe('training', () => {
  it('downs a target for the first shot to end on it, and raises it later', () => {
    const { say, wait, scores, world, mission, tick } = refereed('training', [
      { dropzone: 'one' },
      {},
    ]);
    const { x, y, z, radius } = objectiveOf(world, 0, 0);
    const shot = (seat: number, gap = 0) =>
      ({
        kind: 'fire',
        tick: tick(),
        seat,
        weapon: 0,
        x,
        y,
        z: z + radius + gap,
        struck: 'ground',
      }) as const;
    const { points, raiseSeconds } = mission.scenario.goal;

    say(shot(0, 1), shot(1), shot(0));
    wait(1);
    say(shot(0));
    expect(scores()).toEqual([0, points]);
    expect(downedOf(world, 0, tick())).toMatchObject({ seat: 1, tick: 0 });
    expect(objectiveOf(world, 0, tick())).not.toMatchObject({ x, z });
    wait(raiseSeconds);
    say(shot(0));
    expect(scores()).toEqual([points, points]);
  });

  it('takes a novice who does as they are told through every prompt within two minutes', () => {
    let prompt: Prompt | null = null;
    const told: string[] = [];
    const rig = flown(
      'training',
      { dropzone: 'one', experience: 'novice' },
      ({ pose, objective }) => {
        const words = prompt?.text?.keyboard ?? '';
        if (words.includes('{forward}')) return { throttle: 1 };
        if (words.includes('{turnLeft turnRight}')) return { pedals: 1 };
        const stickX = clamp(-4 * wrapAngle(bearing(pose, objective) - pose.heading), -1, 1);
        const isHunting = words.includes('Follow');
        const isFiring = isHunting || words.includes('{trigger1}');
        return {
          stickX,
          throttle: isHunting ? 0.3 : 0,
          triggers: HANDS_OFF.triggers.map(() => isFiring),
        };
      },
    );
    rig.fly(120, () => {
      const attributes = rig.master.mech.readAll();
      prompt = promptOf(prompt, { world: rig.world, seat: 0, tick: rig.tick(), attributes });
      told[prompt.step] = prompt.text?.gamepad;
      return prompt.text === null;
    });
    expect(told).toEqual([
      ...rig.mission.scenario.prompts.map(({ text }) => text.gamepad),
      undefined,
    ]);
    expect(rig.scores()[0]).toBeGreaterThanOrEqual(4 * rig.mission.scenario.goal.points);
  });

  it('waits for a pilot who does nothing, and has no prompts elsewhere', () => {
    const at = (world: World, tick: number) => ({ world, seat: 0, tick, attributes: null });
    const { world } = refereed('training', [{}]);
    expect(promptOf(promptOf(null, at(world, 0)), at(world, 600))).toMatchObject({
      step: 0,
      progress: 0,
    });
    expect(promptOf(null, at(refereed('teams', [{}]).world, 0))).toBeNull();
  });
});
