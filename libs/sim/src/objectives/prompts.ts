// Takes a first-timer through a scenario's prompts. It decides nothing, so it runs in the cockpit.
import { itemAt, type PromptSpec, type Task } from '@podbay/formats';
import { along } from '../maths';
import { bindAttribute } from '../mech/attributes';
import type { Blueprint } from '../mech/blueprint';
import { boresightOf, viewOf } from '../mech/sight';
import type { AttributeValue } from '../mech/subsystems/subsystem';
import { visibilityOf } from '../mission/weather';
import { toTicks } from '../time';
import type { World } from '../world/world';
import { standingTargetAt } from './targets';

export interface Prompt {
  /** Null once the last prompt is done. */
  text: PromptSpec['text'] | null;
  /** Counted from 0. */
  step: number;
  steps: number;
  /** How much of this step is done, from 0 to 1. */
  progress: number;
  /** How far the clock, and the pilot's downing of targets, have been counted. */
  counted: { tick: number; downedTick: number };
}

export interface Trainee {
  world: World;
  seat: number;
  tick: number;
  /** Their mech's, by name. Null while they have no mech. */
  attributes: Readonly<Record<string, AttributeValue>> | null;
}

/** Shares that make a whole can add up to just under it. */
const DONE = 1 - 1e-9;

/** @throws InputError for an attribute that this mech does not publish. */
export function bindPrompts(
  prompts: readonly PromptSpec[],
  blueprint: Blueprint,
): PromptSpec<string>[] {
  return prompts.map(({ text, task }) => {
    if (task.until !== 'attribute') return { text, task };
    const attribute = bindAttribute(blueprint, task.attribute, ['number', 'boolean']);
    return { text, task: { ...task, attribute } };
  });
}

/**
 * Give it what it last returned, or null at first, every tick or every frame. It returns null in a
 * scenario that has no prompts.
 */
export function promptOf(before: Prompt | null, trainee: Trainee): Prompt | null {
  const { world, seat, tick } = trainee;
  const { prompts } = itemAt(world.mission.seats, seat);
  if (prompts.length === 0) return null;

  const downedTicks = world.mission.targets.flatMap((_, target) => {
    const downed = world.latest('downed', target);
    return downed?.seat === seat && downed.tick > (before?.counted.downedTick ?? -1)
      ? [downed.tick]
      : [];
  });
  const downedTick = Math.max(before?.counted.downedTick ?? -1, ...downedTicks);
  const task = before && prompts[before.step]?.task;
  const gain = task
    ? gainOf(task, trainee, Math.max(0, tick - before.counted.tick), downedTicks.length)
    : 0;

  const progress = (before?.progress ?? 0) + gain;
  const step = (before?.step ?? 0) + Number(progress >= DONE);
  return {
    text: prompts[step]?.text ?? null,
    step,
    steps: prompts.length,
    progress: progress >= DONE ? 0 : progress,
    counted: { tick, downedTick },
  };
}

function gainOf(task: Task<string>, trainee: Trainee, ticks: number, downed: number): number {
  if (task.until === 'downed') return downed / task.targets;
  // A pilot who has just downed a target must have been aiming at it.
  if (task.until === 'aimed' && downed > 0) return 1;
  const isMet =
    task.until === 'attribute'
      ? Math.abs(Number(trainee.attributes?.[task.attribute] ?? 0)) >= task.atLeast
      : task.until === 'read' || isAimedAtTarget(trainee);
  return isMet ? ticks / toTicks(task.seconds) : 0;
}

function isAimedAtTarget({ world, seat, tick }: Trainee): boolean {
  const mech = world.mechsAt(tick).find((presence) => presence.seat.index === seat);
  if (!mech) return false;
  const { ground, egg } = world.mission;
  const ray = boresightOf(viewOf(mech.seat.blueprint, mech.pose));
  return standingTargetAt(world, along(ray, ground.cast(ray, visibilityOf(egg))), tick) !== null;
}
