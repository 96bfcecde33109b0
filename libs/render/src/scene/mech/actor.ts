// All that is drawn of one seat: its mech, alive or falling, its beams, and the wrecks that it left.
import { itemAt, type Packet } from '@podbay/formats';
import { clamp, toSeconds, type Pose, type Seat } from '@podbay/sim';
import { Group, Vector3 } from 'three';
import { arrivalGlow, drawArrival } from '../effects/arrival';
import type { Brush } from '../effects/brush';
import { BLAST_SECONDS, WRECK_SECONDS } from '../effects/death';
import { flashOf } from '../effects/explosions';
import { drawShot, recoilMetres } from '../effects/shots';
import { drawDamageSmoke, drawDust } from '../effects/trails';
import type { Moment } from '../moment';
import type { Air } from '../shading/air';
import { Figure } from './figure';
import { drawShadow, measureSlope } from './footing';
import type { Livery } from './livery';
import { Rig } from './rig';
import { placeDebris } from './wreck';

const point = new Vector3();

export class Actor {
  readonly group = new Group();
  private readonly rig: Rig;
  private readonly mech: Figure;
  private readonly wrecks: Figure[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly livery: Livery,
    private readonly air: Air,
  ) {
    this.rig = new Rig(seat.blueprint);
    this.mech = this.addFigure();
  }

  draw(moment: Moment): void {
    const { world, tick } = moment;
    const own = world.events.filter(({ seat }) => seat === this.seat.index);
    const kills = own.filter((event) => event.kind === 'kill');
    for (const figure of this.group.children) figure.visible = false;
    this.drawWrecks(kills, moment);

    const replicant = world.replicant(this.seat.index);
    const status = world.latest('standing', this.seat.index)?.status;
    const deadSeconds = toSeconds(tick - (kills.at(-1)?.tick ?? -Infinity));
    const isAlive = status === 'active';
    if (!replicant || status === 'withdrawn' || (!isAlive && deadSeconds >= BLAST_SECONDS)) return;

    const shots = own.filter((event) => event.kind === 'fire');
    const pose = replicant.poseAt(isAlive ? world.movingTick(tick) : tick);
    this.rig.pose(pose, replicant.gaitBefore, tick, (joint) => this.recoilOf(joint, shots, tick));
    for (const shot of shots) {
      const weapon = itemAt(this.seat.blueprint.weapons, shot.weapon);
      drawShot(moment.brush, shot, weapon, this.rig.locate(weapon.site, point), tick);
    }
    if (moment.insideSeat !== this.seat.index) this.drawMech(pose, isAlive, moment);
  }

  private addFigure(): Figure {
    const figure = new Figure(this.seat.blueprint, this.livery, this.air);
    this.group.add(figure.mesh);
    return figure;
  }

  private recoilOf(joint: number, shots: readonly Packet<'fire'>[], tick: number): number {
    const { weapons, skeleton } = this.seat.blueprint;
    const shot = shots.findLast(
      ({ weapon }) => itemAt(skeleton, itemAt(weapons, weapon).site).parent === joint,
    );
    return shot ? recoilMetres(tick - shot.tick) : 0;
  }

  private drawMech(pose: Pose, isAlive: boolean, { world, tick, brush }: Moment): void {
    const { mech, rig, seat } = this;
    const { art, body } = seat.blueprint;
    const zones = world.zonesOf(seat.index);
    const seconds = toSeconds(tick);

    mech.show(pose, brush.metresPerPixel(pose));
    mech.scorch((zone) => itemAt(zones, zone), 0.8 + 0.2 * Math.sin(seconds * 9));
    measureSlope(world.mission.ground, pose, mech.slope);
    flashOf(world, pose, tick, mech.flash);
    this.placePieces(zones, isAlive, brush);
    drawShadow(brush, pose, body, mech.slope, this.air.climate);
    drawDust(brush, pose, seconds, seat.index);
    art.damage.forEach(({ smokeSite }, zone) => {
      const source = rig.locate(smokeSite, point);
      drawDamageSmoke(brush, source, pose, itemAt(zones, zone), seconds + zone + seat.index / 7);
    });

    const drop = world.latest('drop', seat.index);
    const protectedTicks = (world.latest('standing', seat.index)?.protectedUntilTick ?? 0) - tick;
    const glow =
      arrivalGlow(tick - (drop?.tick ?? -Infinity)) + 0.6 * clamp(protectedTicks / 15, 0, 1);

    mech.shimmer.set(glow, (seconds * 1.6) % 1);
    if (drop) drawArrival(brush, drop, tick);
  }

  private placePieces(zones: readonly number[], lampsAreLit: boolean, brush: Brush): void {
    const { pieces, damage } = this.seat.blueprint.art;
    const lost = damage.flatMap(({ lostJoints }, zone) =>
      itemAt(zones, zone) < 1 ? [] : lostJoints,
    );
    const strength = 0.2 + 0.6 * this.air.climate.darkness;

    pieces.forEach(({ segment }, piece) => {
      const frame = itemAt(this.mech.frames, piece).copy(itemAt(this.rig.frames, segment));
      if (lost.includes(segment)) frame.scale(point.setScalar(0));
      else if (lampsAreLit) {
        for (const lamp of itemAt(this.livery.pieces, piece).lamps) {
          brush.glow(point.copy(lamp.point).applyMatrix4(frame), lamp.radius, lamp.color, strength);
        }
      }
    });
  }

  private drawWrecks(kills: readonly Packet<'kill'>[], { world, tick, brush }: Moment): void {
    const { art, torsoJoint } = this.seat.blueprint;
    const { ground } = world.mission;
    kills.forEach((kill, slot) => {
      const seconds = toSeconds(tick - kill.tick) - BLAST_SECONDS;
      if (seconds < 0 || seconds >= WRECK_SECONDS) return;
      const wreck = (this.wrecks[slot] ??= this.addFigure());
      wreck.show(kill, brush.metresPerPixel(kill));
      wreck.scorch(() => 1, 1.2 - seconds / WRECK_SECONDS);
      flashOf(world, kill, tick, wreck.flash);
      this.livery.pieces.forEach(({ middle }, index) => {
        const piece = { index, middle, isCore: itemAt(art.pieces, index).segment === torsoJoint };
        placeDebris(itemAt(wreck.frames, index), piece, { kill, ground }, seconds);
      });
    });
  }
}
