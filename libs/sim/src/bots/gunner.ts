// A bot's aim: where it wants to point, how fast that is moving, and which triggers to pull.
import { ahead, bearing, groundDistance, wrapAngle, type Point } from '../maths';
import { leadOf } from '../mech/aim';
import type { Blueprint } from '../mech/blueprint';
import type { Contact } from '../mech/chassis';
import type { Controls } from '../mech/controls';
import { viewOf, type View } from '../mech/sight';
import type { Weapon } from '../mech/subsystems/subsystem';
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
/** Nearer than this, missiles are worth firing with no lock. */
const POINT_BLANK_METRES = 60;
/** It holds its fire while an ally is this near the line. */
const ALLY_CLEARANCE_METRES = 12;

export class Gunner {
  private wobble = { yaw: 0, pitch: 0, untilTick: 0 };
  private sighted = { seat: -1, tick: 0 };
  private firedTick = -Infinity;
  private readonly heaviestFirst: readonly Weapon[];

  constructor(
    private readonly blueprint: Blueprint,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {
    this.heaviestFirst = blueprint.weapons.toSorted((a, b) => b.damage - a.damage);
  }

  aimAt(target: Contact, perception: Perception): Aim {
    const { tick, pose, gauge } = perception;
    const view = viewOf(this.blueprint, pose);
    const range = groundDistance(view.eye, target);
    this.watch(target, tick);

    // It points for the heaviest weapon that it could fire, and fires whatever that also suits.
    const hasLock = gauge('HUD', 'locked') === true && gauge('HUD', 'target') === target.seat;
    const mayLaunch = hasLock || range < POINT_BLANK_METRES || !this.skill.waitsForLock;
    const usable = this.heaviestFirst.filter(
      (weapon) => (weapon.family !== 'missile' || mayLaunch) && isUsable(weapon, range, perception),
    );
    const error = this.errorFor(usable[0], target, view);
    const tolerance = this.skill.carelessness + Math.atan2(TARGET_METRES, range);
    const isOn = (weapon: Weapon): boolean => {
      const { yaw, pitch } = this.errorFor(weapon, target, view);
      return Math.hypot(yaw, pitch) < tolerance * (weapon.family === 'missile' ? 3 : 1);
    };
    const firing = this.mayFire(target, perception) ? usable.filter(isOn) : [];
    if (firing.length > 0) this.firedTick = tick;
    const pull = (trigger: number): boolean => firing.some((weapon) => weapon.trigger === trigger);

    const mine = ahead(view.eye, pose.heading, pose.speed * CLOSING_SECONDS);
    const theirs = ahead(target, target.heading, target.speed * CLOSING_SECONDS);
    const drift =
      wrapAngle(bearing(mine, theirs) - bearing(view.eye, target)) * this.skill.tracking;
    return {
      yawRate: (error.yaw + drift) / CLOSING_SECONDS,
      pitchRate: error.pitch / CLOSING_SECONDS,
      triggers: [pull(0), pull(1), pull(2)],
    };
  }

  private watch({ seat, inSight }: Contact, tick: number): void {
    if (seat !== this.sighted.seat || !inSight) this.sighted = { seat, tick };
    if (tick < this.wobble.untilTick) return;
    const stray = (): number => between(this.random, -this.skill.wobble, this.skill.wobble);
    this.wobble = { yaw: stray(), pitch: stray() / 2, untilTick: tick + WOBBLE_TICKS };
  }

  /** How far the boresight is from where this weapon should point. Missiles do their own leading. */
  private errorFor(
    weapon: Weapon | undefined,
    target: Contact,
    view: View,
  ): { yaw: number; pitch: number } {
    const shotSpeed = weapon && weapon.family !== 'missile' ? weapon.shotSpeed : Infinity;
    const { x, y, z, heading, speed, centreHeight } = target;
    const judged = { x, y, z, heading, speed: speed * this.skill.tracking };
    const point = leadOf(view.eye, judged, centreHeight, shotSpeed);
    const pitch = Math.atan2(point.y - view.eye.y, groundDistance(view.eye, point));
    return {
      yaw: wrapAngle(bearing(view.eye, point) + this.wobble.yaw - view.yaw),
      pitch: pitch + this.wobble.pitch - view.pitch,
    };
  }

  private mayFire(target: Contact, { tick, pose, contacts }: Perception): boolean {
    return (
      tick - this.sighted.tick >= toTicks(this.skill.reactionSeconds) &&
      tick - this.firedTick >= toTicks(this.skill.hesitationSeconds) &&
      !target.isProtected &&
      !contacts.some((contact) => contact.isAlly && isInTheWay(contact, pose, target))
    );
  }
}

/** A hot weapon is left to cool, so that it does not fail. */
function isUsable({ name }: Weapon, range: number, { gauge }: Perception): boolean {
  return (
    gauge(name, 'ready') === true &&
    gauge(name, 'armed') === true &&
    gauge(name, 'heatState') === 'normal' &&
    range < Number(gauge(name, 'range'))
  );
}

/** A miss flies on, so an ally some way behind the target counts too. */
function isInTheWay(ally: Point, from: Point, target: Point): boolean {
  const range = groundDistance(from, ally);
  const offset = wrapAngle(bearing(from, ally) - bearing(from, target));
  const isAlong = Math.cos(offset) > 0 && range < 1.5 * groundDistance(from, target);
  return isAlong && Math.abs(Math.sin(offset)) * range < ALLY_CLEARANCE_METRES;
}
