// A pilot's rounds and missiles in flight. They are the shooter's to simulate, and outlive the mech.
import { itemAt, quantise, SHOT_IDS } from '@podbay/formats';
import {
  add,
  along,
  bearing,
  clamp,
  distance,
  groundDistance,
  rayToward,
  scaled,
  subtract,
  type Point,
} from '../maths';
import type { Random } from '../random';
import { SECONDS_PER_TICK } from '../time';
import { reckonFlight, type ShotFlight } from '../world/reckon-flight';
import { FLIGHT_HEARTBEAT_TICKS } from '../world/shots';
import type { Presence } from '../world/world';
import { leadOf } from './aim';
import type { Scene } from './chassis';
import { HitTable } from './hit-table';
import { trace, type Strike } from './sight';
import type { Weapon } from './subsystems/subsystem';

export interface Round {
  weapon: number;
  position: Point;
  /** Of length 1. */
  direction: Point;
  speed: number;
  /** How much further it flies. */
  metresLeft: number;
  damage: number;
  missile?: Missile;
}

export interface Missile {
  /** The seat that its seeker follows, if it was fired with a lock. */
  target: number | null;
  thrust: number;
  /** It speeds up and steers only while its thruster burns. */
  burnSeconds: number;
  turnRate: number;
  splashMetres: number;
}

interface Flying extends Round {
  shot: number;
  sent: ShotFlight | null;
}

const MAX_ERROR_METRES = 2;
const LEAD_SHARE_OF_BURN = 0.25;
const UNGUIDED = { burnSeconds: 0, thrust: 0, turnRate: 0, aimX: 0, aimY: 0, aimZ: 0 };
/** A burst that does not touch a mech does at most this share of its damage. */
const SPLASH_SHARE = 0.5;

export class Ordnance {
  private flying: Flying[] = [];
  private readonly tables = new Map<number, HitTable>();

  constructor(
    private readonly seat: number,
    private readonly weapons: readonly Weapon[],
    private readonly random: Random,
    private nextShot: number,
  ) {}

  launch(round: Round): void {
    this.flying.push({ shot: this.nextShot++ % SHOT_IDS, sent: null, ...round });
  }

  tick(scene: Scene): void {
    if (this.flying.length === 0) return;
    this.flying = this.flying.filter((round) => this.fly(round, scene));
  }

  /** Returns whether it is still flying. */
  private fly(round: Flying, scene: Scene): boolean {
    if (round.missile) steer(round, round.missile, scene);
    this.tellOfFlight(round, scene);

    const ray = { origin: round.position, direction: round.direction };
    const reach = Math.min(round.metresLeft, round.speed * SECONDS_PER_TICK);
    const strike = trace(ray, reach, scene);
    round.position = along(ray, strike.distance);
    round.metresLeft -= reach;
    const hasStruck = strike.distance < reach;
    if (!hasStruck && round.metresLeft > 0) return true;

    const { shot, weapon, position } = round;
    const missed = hasStruck ? 'ground' : 'nothing';
    const struck = strike.mech ? 'mech' : missed;
    scene.announce({
      kind: 'impact',
      tick: scene.tick,
      seat: this.seat,
      shot,
      weapon,
      ...position,
      struck,
    });
    if (hasStruck) this.claimHits(round, strike, scene);
    return false;
  }

  private tellOfFlight(round: Flying, { tick, announce, others }: Scene): void {
    const { sent, position, shot, weapon } = round;
    const isKnown = sent && tick - sent.tick < FLIGHT_HEARTBEAT_TICKS;
    if (isKnown && distance(reckonFlight(sent, tick), position) <= MAX_ERROR_METRES) return;
    const { x, y, z } = scaled(round.direction, round.speed);
    const course = {
      velocityX: x,
      velocityY: y,
      velocityZ: z,
      target: round.missile?.target ?? null,
    };
    round.sent = quantise({
      kind: 'flight',
      tick,
      seat: this.seat,
      shot,
      weapon,
      ...position,
      ...course,
      ...guidanceOf(round, others),
    });
    announce(round.sent);
  }

  /** A round lands on the zone that it struck. A missile bursts, and the hit table has its say. */
  private claimHits(
    { weapon, damage, missile, position }: Round,
    { mech }: Strike,
    scene: Scene,
  ): void {
    const { damageType } = itemAt(this.weapons, weapon);
    if (!missile) {
      if (mech) scene.claim(mech.presence, { weapon, zone: mech.zone, amount: damage, damageType });
      return;
    }
    for (const other of scene.others) {
      const share =
        other === mech?.presence
          ? 1
          : SPLASH_SHARE * (1 - gapTo(other, position) / missile.splashMetres);
      const amount = damage * share;
      if (amount < 0.1) continue;
      const { pose } = other;
      const approach = {
        direction: bearing(pose, position) - pose.heading,
        height: position.y - pose.y,
        twist: pose.twist,
      };
      scene.claim(other, {
        weapon,
        zone: this.tableOf(other).draw(approach, other.zones, scene.tick),
        amount,
        damageType,
      });
    }
  }

  private tableOf({ seat }: Presence): HitTable {
    const table = this.tables.get(seat.index) ?? new HitTable(seat.blueprint, this.random);
    this.tables.set(seat.index, table);
    return table;
  }
}

/** The seeker leads its target, and the thruster turns toward that point as fast as it may. */
function steer(round: Round, missile: Missile, { others }: Scene): void {
  if (missile.burnSeconds <= 0) return;
  missile.burnSeconds -= SECONDS_PER_TICK;
  round.speed += missile.thrust * SECONDS_PER_TICK;
  const target = others.find(({ seat }) => seat.index === missile.target);
  if (!target) return void (missile.target = null);

  const lead = leadOf(round.position, target.pose, target.seat.blueprint.centreHeight, round.speed);
  const wanted = rayToward(round.position, lead).direction;
  const share = Math.min(
    1,
    (missile.turnRate * SECONDS_PER_TICK) / distance(wanted, round.direction),
  );
  const swung = add(round.direction, scaled(subtract(wanted, round.direction), share));
  round.direction = rayToward({ x: 0, y: 0, z: 0 }, swung).direction;
}

/** What others need so as to reckon a missile's burn, and where its seeker is taking it. */
function guidanceOf(
  { missile, position, speed }: Round,
  others: readonly Presence[],
): typeof UNGUIDED {
  if (!missile || missile.burnSeconds <= 0) return UNGUIDED;
  const { burnSeconds, thrust, turnRate } = missile;
  const target = others.find(({ seat }) => seat.index === missile.target);
  if (!target) return { ...UNGUIDED, burnSeconds, thrust };
  // The seeker leads by its present speed, and so by less and less as it goes.
  const seconds = Math.min(burnSeconds, distance(position, target.pose) / speed);
  const laterSpeed = speed + thrust * seconds * LEAD_SHARE_OF_BURN;
  const { x, y, z } = leadOf(position, target.pose, target.seat.blueprint.centreHeight, laterSpeed);
  return { burnSeconds, thrust, turnRate, aimX: x, aimY: y, aimZ: z };
}

/** From a point to the nearest part of a mech's body. */
function gapTo({ pose, seat }: Presence, point: Point): number {
  const { radius, height } = seat.blueprint.body;
  const across = Math.max(0, groundDistance(pose, point) - radius);
  return Math.hypot(across, point.y - clamp(point.y, pose.y, pose.y + height));
}
