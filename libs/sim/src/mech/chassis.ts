// What a mech's subsystems share: the state that they act on, and their way to the outside.
import type { Hit, MasterPacket } from '@podbay/formats';
import type { Point } from '../maths';
import type { Random } from '../random';
import type { Presence } from '../world/world';
import type { Blueprint } from './blueprint';
import type { Controls } from './controls';
import type { Body } from './gait';
import type { Handling } from './handling';
import type { DriveDemand, Surroundings } from './movement';
import type { Round } from './ordnance';
import type { Supply } from './power';
import { Tracks } from './tracks';
import type { Unit } from './unit';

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
  isAlly: boolean;
}

/** Hits that have reached this mech and are yet to be applied. */
export interface Blow {
  attacker: number | null;
  hits: readonly Hit[];
}

/** An ammo bin, as the weapon that it feeds sees it. */
export interface Feed {
  readonly rounds: number;
  readonly isReady: boolean;
  take(): void;
}

/** A condenser, as the other condensers and the reservoir see it. */
export interface Loop {
  readonly unit: Unit;
  readonly memory: { valve: number };
}

/** What one subsystem leaves for another to read. */
export class Signals {
  readonly tracks = new Tracks();
  /** The seat that the HUD has a missile lock on. */
  lock: number | null = null;
  /** What the myomers can give, as a share of the top speed. */
  forwardScale = 1;
  /** From 0 to 1. */
  instability = 0;
  /** Steps and hits that the gyroscope has yet to take up. */
  jolt = 0;
  searchlight = false;
  thermalSight = false;
  /** Coolant is escaping until this tick. */
  ventingUntilTick = 0;
  /** Something has changed that a rebuilt master must not get back, such as a spent round. */
  mustSave = false;

  get contacts(): readonly Contact[] {
    return this.tracks.contacts;
  }
}

/** All that has come into the cooling system or left it, by which its books can be balanced. */
export interface Ledger {
  heatMade: number;
  heatShed: number;
  coolantLost: number;
}

export interface Chassis {
  readonly seat: number;
  readonly team: string | null;
  readonly life: number;
  readonly blueprint: Blueprint;
  readonly handling: Handling;
  readonly random: Random;
  readonly body: Body;
  /** Each zone's damage level, from 0 to 1. */
  readonly zones: number[];
  readonly blows: Blow[];
  readonly units: Unit[];
  /** These three are filled in as their subsystems are built, in the roster's order. */
  readonly bus: Supply[];
  readonly loops: Loop[];
  readonly feeds: Feed[];
  readonly signals: Signals;
  readonly ledger: Ledger;
  /** Every subsystem's faults as they now stand, each as a sentence. */
  faults(): string[];
  readonly demands: Demands;
}

export interface Climate {
  /** How far the weather lets a pilot see, in metres: by daylight, and by the light that there is. */
  daylightVisibility: number;
  visibility: number;
  temperature: number;
}

/** What a master's tick may look at, and where its results go. */
export interface Scene extends Surroundings {
  tick: number;
  announce(packet: MasterPacket): void;
  claim(victim: Presence, hit: Hit): void;
}

/** A scene, with what only a living mech needs. */
export interface Moment extends Scene {
  controls: Controls;
  climate: Climate;
  /** What the mech's warning receiver picks up. */
  threats(): { isLocked: boolean; missiles: readonly Point[] };
  launch(round: Round): void;
}

/** The worst damage to a leg, and its side. */
export function worstLeg({ blueprint, zones }: Chassis): { level: number; side: 'left' | 'right' } {
  let level = 0;
  let side: 'left' | 'right' = 'left';
  for (const leg of blueprint.legs) {
    const damage = zones[leg.zone] ?? 0;
    if (damage <= level) continue;
    level = damage;
    side = leg.side;
  }
  return { level, side };
}

export function isAlly({ team }: Chassis, other: Presence): boolean {
  return team !== null && other.seat.team === team;
}
