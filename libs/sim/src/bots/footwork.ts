// How a bot moves against a target that it can see, so as to fight at the range that suits its weapons.
import { ahead, bearing, clamp, DEGREE, groundDistance, type Spot } from '../maths';
import type { Blueprint } from '../mech/blueprint';
import type { Ground } from '../ground/ground';
import type { Contact } from '../mech/chassis';
import { between, type Random } from '../random';
import { toTicks } from '../time';
import type { Course, Driver } from './driver';
import type { Perception } from './perception';
import type { Skill } from './skill';

/** It likes to fight at this share of its weapons' range. */
const BEST_SHARE = 0.42;
const CLEAR_METRES = 35;

/** The furthest that it can hit from now, and where most of its damage is well within range. Unarmed, both are 0. */
export function rangesOf(
  { weapons }: Blueprint,
  { gauge }: Perception,
): { reach: number; best: number } {
  const live = weapons
    .filter(
      ({ name, facesRear }) =>
        !facesRear && !['destroyed', 'empty'].includes(String(gauge(name, 'state'))),
    )
    .map(({ name, damage, cycleSeconds }) => ({
      range: Number(gauge(name, 'range')),
      rate: damage / cycleSeconds,
    }));
  if (live.length === 0) return { reach: 0, best: 0 };
  const total = live.reduce((sum, { rate }) => sum + rate, 0);
  const mean = live.reduce((sum, { range, rate }) => sum + (range * rate) / total, 0);
  return { reach: 0.9 * Math.max(...live.map(({ range }) => range)), best: BEST_SHARE * mean };
}

export class Footwork {
  /** Which way it is going round, or for a joust, forward or back; and until when. */
  private phase = { sign: 1, untilTick: 0 };

  constructor(
    private readonly driver: Driver,
    private readonly ground: Ground,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  /** With a torso that twists, the legs spiral in on the target or out from it, and go round it. */
  circle(target: Contact, best: number, perception: Perception): Course {
    const { pose, tick, gauge } = perception;
    const beyond = groundDistance(pose, target) / best - 1;
    const widest = Number(gauge('Torso', 'twistLimit')) - 10 * DEGREE;
    const offset = clamp((80 - 70 * beyond) * DEGREE, 20 * DEGREE, widest);
    const headingOn = (side: number): number => bearing(pose, target) + side * offset;
    const isClear = (side: number): boolean =>
      this.driver.canGo(pose, headingOn(side), CLEAR_METRES);

    const keepsSight = (side: number): boolean => {
      const { x, z } = ahead(pose, headingOn(side), CLEAR_METRES);
      const centre = { x: target.x, y: target.y + target.centreHeight, z: target.z };
      return this.ground.canSee({ x, y: pose.y + target.centreHeight, z }, centre);
    };

    const { sign, untilTick } = this.phase;
    const sides = (tick < untilTick ? [sign, -sign] : [-sign, sign]).filter(isClear);
    const side = sides.find(keepsSight) ?? sides[0];
    if (side === undefined) return this.driver.toward(target, this.skill.throttle, perception);
    if (side !== sign) this.turnAbout(tick, 5, 11);
    return this.driver.along(
      { heading: headingOn(this.phase.sign), throttle: this.skill.throttle * 0.75 },
      perception,
    );
  }

  /** Without one, the legs do the aiming, and it surges in and backs off around its best range. */
  joust(target: Spot, facing: number, best: number, perception: Perception): Course {
    const { pose, tick } = perception;
    const beyond = groundDistance(pose, target) / best - 1;
    const isClear = (sign: number): boolean =>
      this.driver.canGo(pose, pose.heading, (sign * CLEAR_METRES) / 2);

    if (tick >= this.phase.untilTick || !isClear(this.phase.sign)) this.turnAbout(tick, 2, 4);
    const wanted = Math.abs(beyond) > 0.35 ? Math.sign(beyond) : this.phase.sign;
    const sign = [wanted, this.phase.sign].find(isClear);
    if (sign === undefined) return this.driver.toward(target, this.skill.throttle, perception);
    const forward = this.skill.throttle * (beyond > 0.35 ? 1 : 0.5);
    return this.driver.along({ heading: facing, throttle: sign > 0 ? forward : -1 }, perception);
  }

  private turnAbout(tick: number, leastSeconds: number, mostSeconds: number): void {
    this.phase = {
      sign: -this.phase.sign,
      untilTick: tick + toTicks(between(this.random, leastSeconds, mostSeconds)),
    };
  }
}
