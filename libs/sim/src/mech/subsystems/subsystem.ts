// A mech is a roster of subsystems. This is what each of them is to the rest.
import type { DamageType, PageReader, Vehicle } from '@podbay/formats';
import type { Chassis, Moment } from '../chassis';
import type { Unit, UnitSpec } from '../unit';

export type AttributeValue = number | boolean | string;
/** One that is a state lists its `words`, so that content can be checked against them. */
export type Attribute = (() => AttributeValue) & { words?: readonly string[] };
export type Attributes = Readonly<Record<string, Attribute>>;
export type Commands = Readonly<Record<string, (value?: number) => unknown>>;

export interface Subsystem {
  readonly tick?: (moment: Moment) => void;
  /** What it publishes, for gauges and bots. Each is known as `Name.attribute`. */
  readonly attributes: Attributes;
  /** What its soft keys do. */
  readonly commands?: Commands;
  /** What is wrong with it, beyond its heat, damage and power, each in words that follow its title. */
  readonly faults?: () => string[];
  /** The part of its state that outlives a rebuild of the master. It changes in place. */
  readonly memory?: Record<string, number>;
}

export interface Weapon {
  name: string;
  title: string;
  family: 'laser' | 'ppc' | 'gauss' | 'cannon' | 'missile';
  /** Its muzzle's place in the skeleton. */
  site: number;
  facesRear: boolean;
  /** The trigger that it starts on, from 0 to 2. */
  trigger: number;
  /** Rated. Its heat load takes a share off. */
  range: number;
  /** Of one shot or salvo, at its rated voltage, and the least time from one to the next. */
  damage: number;
  cycleSeconds: number;
  damageType: DamageType;
  /** In metres a second. A beam's is `Infinity`. */
  shotSpeed: number;
  /** The colour of its shot as `#rrggbb`, and the size of its explosion. */
  color: string;
  blastMetres: number;
}

/** What a class makes of its page. Housekeeping has no unit: it is not there to be heated or hit. */
export type Design = {
  weapon?: Weapon;
  /** The place, among the mech's ammo bins, of the one that feeds it. */
  bin?: number;
  twists?: boolean;
} & (
  | { unit: UnitSpec; build(chassis: Chassis, unit: Unit): Subsystem }
  | { unit?: undefined; build(chassis: Chassis): Subsystem }
);

/** One line of a vehicle's roster, read and ready to build. */
export type Part = Design & { name: string; title: string; className: string };

/** Reads a subsystem's page. @throws InputError */
export type SubsystemClass = (page: PageReader, vehicle: Vehicle) => Design;

/** An attribute that is always one of these words. */
export function oneOf<Word extends string>(
  words: readonly Word[],
  read: () => NoInfer<Word>,
): Attribute {
  return Object.assign(() => read(), { words });
}
