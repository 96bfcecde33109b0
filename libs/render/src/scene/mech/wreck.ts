// What a dead mech leaves: a burnt hulk on its knees or its back, and the limbs that its last blast threw off.
import { itemAt, type Packet } from '@podbay/formats';
import { ahead, between, lerp, seededRandom, toSeconds, type Ground } from '@podbay/sim';
import { Euler, Matrix4 } from 'three';
import { BLAST_SECONDS, WRECK_SECONDS } from '../effects/death';
import type { Moment } from '../moment';
import type { Figure } from './figure';
import { placeLimb, sunkMetres, throwLimb, type Throw } from './limbs';
import { rigOf, type Model } from './model';
import { AT_REST, type Rig } from './rig';
import { drawSevered } from './severed';
import { drawLimbFire } from './sparks';

const THROW_METRES = 13;
const KNEELING_SHARE = 0.3;
const TOPPLING_SECONDS = 0.9;
/** On its back: how far it has pitched, and the height of its hips as a share of its own. */
const LYING = { pitch: 1.33, hipShare: 0.16 };
/** Its hips slide forward by this share of its height, so that its chest lies in the fire. */
const SLIDE_SHARE = 0.3;

const tilt = new Euler(0, 0, 0, 'YXZ');
const [toppled, fromHips] = [new Matrix4(), new Matrix4()];

type Kill = Packet<'kill'>;

/** From the blast, or null when there is no wreck to be seen. */
export function wreckSeconds(kill: Kill, tick: number): number | null {
  const seconds = toSeconds(tick - kill.tick) - BLAST_SECONDS;
  return seconds >= 0 && seconds < WRECK_SECONDS ? seconds : null;
}

export class Wreck {
  private readonly rig: Rig;
  private kill: Kill | undefined;
  /** A jointed mech's fall leaves it kneeling, and it may topple from there. */
  private staysAsItFell = false;
  private throws: readonly Throw[] = [];

  constructor(
    private readonly model: Model,
    readonly figure: Figure,
  ) {
    this.rig = rigOf(model);
    figure.scorch(model.vehicle.zones.map(() => 1));
  }

  draw(kill: Kill, seconds: number, moment: Moment): void {
    const { figure, model } = this;
    const { world, brush } = moment;
    if (kill !== this.kill) this.arrange(kill, world.mission.ground);
    figure.show(this.rig, kill, moment);
    figure.glows.heat = (1 - seconds / WRECK_SECONDS) * (0.9 + 0.1 * Math.sin(seconds * 7));

    const sunk = sunkMetres(seconds, 0.8 * model.vehicle.body.height);
    this.placeHulk(kill, seconds, sunk);
    model.limbs.forEach((limb, index) => {
      if (limb.zone !== null && kill.lost.includes(limb.zone))
        return drawSevered(figure, limb, kill, moment);
      const flight = itemAt(this.throws, index);
      const place = placeLimb(figure.frames, limb, flight, seconds, sunk);
      figure.loosen(limb);
      if (limb.zone !== null) drawLimbFire(brush, place, seconds, index);
    });
  }

  /** The rig is posed at the origin, and the hulk turns about its hips. */
  private placeHulk(kill: Kill, seconds: number, sunk: number): void {
    const hips = itemAt(this.rig.frames, 0).elements[13];
    const fallen = this.staysAsItFell ? 0 : Math.min(1, seconds / TOPPLING_SECONDS) ** 2;
    const { height } = this.model.vehicle.body;
    const up = lerp(hips, LYING.hipShare * height, fallen) - sunk;
    const { x, z } = ahead(kill, kill.heading, SLIDE_SHARE * height * fallen);
    toppled
      .makeRotationFromEuler(tilt.set(LYING.pitch * fallen, kill.heading, 0.15 * fallen))
      .setPosition(x, kill.y + up, z)
      .multiply(fromHips.makeTranslation(0, -hips, 0));
    for (const frame of this.figure.frames) frame.premultiply(toppled);
  }

  private arrange(kill: Kill, ground: Ground): void {
    const random = seededRandom(kill.tick, kill.seat);
    this.kill = kill;
    this.staysAsItFell = random() < KNEELING_SHARE || this.model.vehicle.art.skin !== undefined;
    const twist = between(random, -0.5, 0.5);
    // Caught in mid step, one leg lies straight and the other is drawn up.
    const [gait, stride] = this.staysAsItFell ? (['fall', 1] as const) : (['turn', 0] as const);
    this.rig.pose({ ...AT_REST, twist, gait, stride }, null, 0);

    const y = kill.y - 0.3 * this.model.vehicle.body.height;
    const fallen = { ...kill, y };
    const force = { ground, metres: THROW_METRES, seed: kill.tick };
    this.throws = this.model.limbs.map((limb) => throwLimb(limb, fallen, force));
  }
}
