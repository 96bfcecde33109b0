// What a mech's subsystems share: the state that they act on, and their way to the outside.
import { itemAt, type Hit, type MasterPacket } from '@podbay/formats';
import type { Point } from '../maths';
import type { Seat } from '../mission/mission';
import type { Random } from '../random';
import type { Presence } from '../world/world';
import type { Blueprint } from './blueprint';
import type { Controls, Handling } from './controls';
import type { Body } from './gait';
import type { DriveDemand, Surroundings } from './movement';

/** What the controls mapper asks of the rest. */
export interface Demands extends DriveDemand {
  /** From -1 to 1: right, and up. */
  twist: number;
  elevate: number;
  centreTorso: boolean;
  triggers: readonly boolean[];
  eject: boolean;
}

/** Another mech, as the sensor or the pilot's own eyes report it. */
export interface Contact extends Point {
  seat: number;
  heading: number;
  speed: number;
  /** How high above its feet to aim. */
  centreHeight: number;
  /** Otherwise it is only on the radar. */
  inSight: boolean;
  isProtected: boolean;
}

/** Hits that have reached this mech and are yet to be applied. */
export interface Blow {
  attacker: number | null;
  hits: readonly Hit[];
}

export interface Chassis {
  readonly seat: Seat;
  readonly blueprint: Blueprint;
  readonly life: number;
  readonly handling: Handling;
  readonly random: Random;
  readonly body: Body;
  /** Each zone's damage level, from 0 to 1. */
  readonly zones: number[];
  readonly blows: Blow[];
  contacts: readonly Contact[];
  demands: Demands;
}

/** One tick's inputs, and where its results go. */
export interface Moment extends Surroundings {
  tick: number;
  controls: Controls;
  /** How far the weather lets a pilot see, in metres. */
  visibility: number;
  announce(packet: MasterPacket): void;
  claim(victim: Presence, hit: Hit): void;
}

export function isDestroyed({ zones }: Chassis, zone: number | null): boolean {
  return zone !== null && itemAt(zones, zone) >= 1;
}

/** The worst damage to a leg, and its side. */
export function worstLeg({ blueprint, zones }: Chassis): { level: number; side: 'left' | 'right' } {
  let worst = { level: 0, side: 'left' as 'left' | 'right' };
  blueprint.zones.forEach(({ leg }, zone) => {
    if (leg && itemAt(zones, zone) > worst.level) worst = { level: itemAt(zones, zone), side: leg };
  });
  return worst;
}
