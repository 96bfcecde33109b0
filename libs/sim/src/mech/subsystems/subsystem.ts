// A mech is a roster of subsystems. This is what each of them is to the rest.
import type { DamageType, PageReader, Vehicle } from '@podbay/formats';
import type { Chassis, Moment } from '../chassis';

export type AttributeValue = number | boolean | string;

export interface Subsystem {
  tick(moment: Moment): void;
  /** What it publishes, for gauges and bots. Each is known as `Name.attribute`. */
  readonly attributes: Readonly<Record<string, () => AttributeValue>>;
  /** The part of its state that outlives a rebuild of the master. It changes in place. */
  readonly memory?: Record<string, number>;
}

export interface Weapon {
  name: string;
  title: string;
  /** Its muzzle's place in the skeleton. */
  site: number;
  facesRear: boolean;
  /** From 0 to 2. */
  trigger: number;
  range: number;
  damage: number;
  damageType: DamageType;
  /** The colour of its shot, as `#rrggbb`. */
  color: string;
}

/** One line of a vehicle's roster, read and ready to build. */
export interface Part {
  name: string;
  weapon?: Weapon;
  build(chassis: Chassis): Subsystem;
}

/** Reads a subsystem's page. @throws InputError */
export type SubsystemClass = (page: PageReader, vehicle: Vehicle) => Omit<Part, 'name'>;
