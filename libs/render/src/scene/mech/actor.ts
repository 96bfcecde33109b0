// All that is drawn of one seat: its mech, alive or falling, its beams, and the wrecks that it left.
import { itemAt, type Packet } from '@podbay/formats';
import { clamp, toSeconds, type Pose, type Seat } from '@podbay/sim';
import { Vector3 } from 'three';
import { arrivalGlow, drawArrival } from '../effects/arrival';
import { BLAST_SECONDS } from '../effects/death';
import { drawShot, recoilMetres } from '../effects/shots';
import { drawDamageSmoke, drawDust, SMOKING_LEVEL } from '../effects/trails';
import type { Moment } from '../moment';
import type { Air } from '../shading/air';
import { Figure } from './figure';
import type { Livery } from './livery';
import { rigOf, type Model } from './model';
import type { Rig } from './rig';
import { drawSevered } from './severed';
import { drawStumpSparks } from './sparks';
import type { Troop } from './troop';
import { Wreck, wreckSeconds } from './wreck';

/** A mech's shadow, smoke and dust all lie within this many times its height. */
const REACH_IN_HEIGHTS = 4;

const point = new Vector3();

export class Actor {
  /** Its own among the world's events, oldest first. The cast deals them out for each frame. */
  readonly shots: Packet<'fire'>[] = [];
  readonly kills: Packet<'kill'>[] = [];
  readonly mech: Figure;
  /** The first is built beforehand, so that a death does not hold up a frame. */
  readonly wrecks: Wreck[];
  private readonly rig: Rig;
  private readonly unharmed: readonly number[];
  /** The damage levels that its figure shows. */
  private zones: readonly number[] = [];
  private tick = 0;

  constructor(
    private readonly seat: Seat,
    private readonly model: Model,
    private readonly troop: Troop,
    private readonly livery: Livery,
    private readonly air: Air,
  ) {
    this.rig = rigOf(model);
    this.mech = this.newFigure();
    this.wrecks = [new Wreck(model, this.newFigure())];
    this.unharmed = seat.blueprint.zones.map(() => 0);
  }

  draw(moment: Moment): void {
    const { world, tick } = moment;
    const { index, blueprint } = this.seat;
    this.tick = tick;
    this.mech.isShown = false;
    for (const { figure } of this.wrecks) figure.isShown = false;
    this.drawWrecks(moment);

    const replicant = world.replicant(index);
    const status = world.latest('standing', index)?.status;
    const deadSeconds = toSeconds(tick - (this.kills.at(-1)?.tick ?? -Infinity));
    const isAlive = status === 'active';
    if (!replicant || status === 'withdrawn' || (!isAlive && deadSeconds >= BLAST_SECONDS)) return;

    const pose = replicant.poseAt(isAlive ? world.movingTick(tick) : tick);
    const isOutside = moment.insideSeat !== index;
    const mayShow = isOutside && this.mayShow(pose, moment);
    if (mayShow || this.shots.length > 0) {
      this.rig.pose(pose, replicant.gaitBefore, tick, this.recoilOf);
    }
    for (const shot of this.shots) {
      const weapon = itemAt(blueprint.weapons, shot.weapon);
      drawShot(moment.brush, shot, weapon, this.rig.locate(weapon.site, point), tick);
    }
    // A dead mech's lights stutter, and go out as it falls.
    const stutter = (1 - deadSeconds / BLAST_SECONDS) * Number(Math.sin(deadSeconds * 37) > 0);
    if (mayShow) this.drawMech(pose, isAlive ? 1 : stutter, moment);
    const drop = world.latest('drop', index);
    if (drop && isOutside) drawArrival(moment.brush, drop, tick);
  }

  /** A lost limb can lie anywhere. */
  private mayShow(pose: Pose, { world, brush }: Moment): boolean {
    const { index, blueprint } = this.seat;
    if (brush.detailAt(pose, REACH_IN_HEIGHTS * blueprint.body.height) > 0) return true;
    return world.latest('condition', index)?.zones.some((level) => level >= 1) ?? false;
  }

  private newFigure(): Figure {
    return new Figure(this.model, this.troop, this.livery, this.air);
  }

  private readonly recoilOf = (joint: number): number => {
    const { weapons, skeleton } = this.seat.blueprint;
    let metres = 0;
    for (const { weapon, tick } of this.shots) {
      const { parent } = itemAt(skeleton, itemAt(weapons, weapon).site);
      if (parent === joint) metres = Math.max(metres, recoilMetres(this.tick - tick));
    }
    return metres;
  };

  private drawMech(pose: Pose, power: number, moment: Moment): void {
    const { mech, seat } = this;
    const { world, tick, brush } = moment;
    const seconds = toSeconds(tick);

    mech.show(this.rig, pose, moment);
    mech.glows.power = power;
    mech.glows.heat = 0.8 + 0.2 * Math.sin(seconds * 9);
    brush.shadow(pose, 1.5 * seat.blueprint.body.radius, mech.slope, mech.castsShadow ? 0.3 : 0.5);
    drawDust(brush, pose, seconds, seat.index);
    this.drawDamage(pose, moment);
    this.drawLamps(power, moment);

    const drop = world.latest('drop', seat.index);
    const protectedTicks = (world.latest('standing', seat.index)?.protectedUntilTick ?? 0) - tick;
    mech.glows.shimmer =
      arrivalGlow(tick - (drop?.tick ?? -Infinity)) + 0.6 * clamp(protectedTicks / 15, 0, 1);
  }

  private drawDamage(pose: Pose, moment: Moment): void {
    const { world, tick, brush } = moment;
    const { mech, rig, seat } = this;
    const { damage } = seat.blueprint.art;
    const condition = world.latest('condition', seat.index);
    const zones = condition?.zones ?? this.unharmed;
    if (zones !== this.zones) mech.scorch((this.zones = zones));
    if (!condition) return;

    damage.forEach(({ smokeSite }, zone) => {
      const level = itemAt(zones, zone);
      if (level < SMOKING_LEVEL) return;
      const seconds = toSeconds(tick) + zone + seat.index / 7;
      drawDamageSmoke(brush, rig.locate(smokeSite, point), pose, level, seconds);
      if (level >= 1) drawStumpSparks(brush, point, seconds);
    });
    for (const limb of this.model.limbs) {
      if (limb.zone !== null && itemAt(zones, limb.zone) >= 1)
        drawSevered(mech, limb, condition, moment);
    }
  }

  private drawLamps(power: number, { brush }: Moment): void {
    const { darkness } = this.air.climate;
    if (darkness === 0 && !this.mech.isNear) return;
    const strength = power * (0.2 + 0.5 * darkness);
    for (const { piece, lamp } of this.model.lamps) {
      if (!this.mech.isAttached(piece)) continue;
      point.copy(lamp.point).applyMatrix4(itemAt(this.mech.frames, piece));
      brush.glow(point, lamp.radius, lamp.color, strength);
    }
  }

  private drawWrecks(moment: Moment): void {
    let slot = 0;
    for (const kill of this.kills) {
      const seconds = wreckSeconds(kill, moment.tick);
      if (seconds === null) continue;
      const wreck = (this.wrecks[slot++] ??= new Wreck(this.model, this.newFigure()));
      wreck.draw(kill, seconds, moment);
    }
  }
}
