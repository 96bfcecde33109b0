// A bot's aim: where it wants to point, how fast that is moving, and when to pull a trigger.
import { ahead, bearing, groundDistance, wrapAngle } from '../maths';
import type { Blueprint } from '../mech/blueprint';
import type { Contact } from '../mech/chassis';
import type { Controls } from '../mech/controls';
import { viewOf } from '../mech/sight';
import { between, type Random } from '../random';
import { toTicks } from '../time';
import type { Perception } from './perception';
import type { Skill } from './skill';

export interface Aim {
  /** How fast the boresight should swing, in radians a second: left, and up. */
  yawRate: number;
  pitchRate: number;
  triggers: Controls['triggers'];
}

/** It means to close an error in this long. */
const CLOSING_SECONDS = 0.22;
const WOBBLE_TICKS = toTicks(0.9);
/** About half a mech's width. */
const TARGET_METRES = 2;

export class Gunner {
  private wobble = { yaw: 0, pitch: 0, untilTick: 0 };
  private sighted = { seat: -1, tick: 0 };

  constructor(
    private readonly blueprint: Blueprint,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  aimAt(target: Contact, perception: Perception): Aim {
    const { tick, pose } = perception;
    const { skill, random } = this;
    if (target.seat !== this.sighted.seat || !target.inSight)
      this.sighted = { seat: target.seat, tick };
    if (tick >= this.wobble.untilTick) {
      const stray = (): number => between(random, -skill.wobble, skill.wobble);
      this.wobble = { yaw: stray(), pitch: stray() / 2, untilTick: tick + WOBBLE_TICKS };
    }

    const view = viewOf(this.blueprint, pose);
    const range = groundDistance(view.eye, target);
    const yaw = bearing(view.eye, target);
    const pitch = Math.atan2(target.y + target.centreHeight - view.eye.y, range);
    const yawError = wrapAngle(yaw + this.wobble.yaw - view.yaw);
    const pitchError = pitch + this.wobble.pitch - view.pitch;

    const soon = CLOSING_SECONDS;
    const [mine, theirs] = [
      ahead(view.eye, pose.heading, pose.speed * soon),
      ahead(target, target.heading, target.speed * soon),
    ];
    const drift = wrapAngle(bearing(mine, theirs) - yaw) * skill.tracking;

    const isOn =
      Math.hypot(yawError, pitchError) < skill.carelessness + Math.atan2(TARGET_METRES, range);
    const hasReacted = tick - this.sighted.tick >= toTicks(skill.reactionSeconds);
    const pull = (trigger: number): boolean =>
      isOn && hasReacted && !target.isProtected && this.reaches(trigger, range, perception);
    return {
      yawRate: (yawError + drift) / soon,
      pitchRate: pitchError / soon,
      triggers: [pull(0), pull(1), pull(2)],
    };
  }

  private reaches(trigger: number, range: number, { gauge }: Perception): boolean {
    return this.blueprint.weapons.some(
      (weapon) =>
        weapon.trigger === trigger &&
        gauge(`${weapon.name}.armed`) &&
        range < Number(gauge(`${weapon.name}.range`)),
    );
  }
}
