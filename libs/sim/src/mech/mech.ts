// One life of one pilot's mech, as its master simulates it.
import type { Seat } from '../mission/mission';
import type { Random } from '../random';
import type { Pose } from '../world/reckon';
import type { Chassis, Moment } from './chassis';
import { HANDLING } from './controls';
import type { AttributeValue, Subsystem } from './subsystems/subsystem';

/** All that it takes to build a mech, whether new or as it was. */
export interface MechState {
  life: number;
  pose: Pose;
  zones: readonly number[];
  /** What `save` gave. Without it the subsystems start fresh. */
  vitals?: readonly number[];
}

export class Mech {
  readonly chassis: Chassis;
  private readonly subsystems: readonly Subsystem[];
  private readonly attributes = new Map<string, () => AttributeValue>();

  constructor(seat: Seat, { life, pose, zones, vitals = [] }: MechState, random: Random) {
    this.chassis = {
      seat,
      blueprint: seat.blueprint,
      life,
      handling: HANDLING[seat.experience],
      random,
      body: { ...pose },
      zones: [...zones],
      blows: [],
      contacts: [],
      demands: {
        speed: 0,
        turn: 0,
        twist: 0,
        elevate: 0,
        centreTorso: false,
        triggers: [],
        eject: false,
      },
    };
    this.subsystems = seat.blueprint.parts.map(({ name, build }) => {
      const subsystem = build(this.chassis);
      for (const [attribute, read] of Object.entries(subsystem.attributes)) {
        this.attributes.set(`${name}.${attribute}`, read);
      }
      return subsystem;
    });

    const saved = vitals.values();
    for (const { memory = {} } of this.subsystems) {
      for (const [key, fresh] of Object.entries(memory)) memory[key] = saved.next().value ?? fresh;
    }
  }

  tick(moment: Moment): void {
    for (const subsystem of this.subsystems) subsystem.tick(moment);
  }

  /** One attribute, such as `Torso.twist`. */
  read(name: string): AttributeValue {
    const read = this.attributes.get(name);
    if (!read) throw new RangeError(`${this.chassis.blueprint.name} publishes no ${name}`);
    return read();
  }

  readAll(): Record<string, AttributeValue> {
    return Object.fromEntries([...this.attributes].map(([name, read]) => [name, read()]));
  }

  save(): number[] {
    return this.subsystems.flatMap(({ memory = {} }) => Object.values(memory));
  }
}
