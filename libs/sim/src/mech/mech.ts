// One life of one pilot's mech, as its master simulates it.
import type { Seat } from '../mission/mission';
import type { Random } from '../random';
import type { Pose } from '../world/reckon';
import { Signals, type Chassis, type Moment } from './chassis';
import type { Command } from './controls';
import { HANDLING } from './handling';
import type { Attribute, AttributeValue, Part, Subsystem } from './subsystems/subsystem';
import { Unit } from './unit';

/** All that it takes to build a mech, whether new or as it was. */
export interface MechState {
  life: number;
  /** The mech takes this as its own, and changes it. */
  pose: Pose;
  zones: readonly number[];
  /** What `save` gave. Without it the subsystems start fresh. */
  vitals?: readonly number[];
}

type Crew = Pick<Seat, 'index' | 'team' | 'blueprint' | 'experience'>;

interface Fitted {
  part: Part;
  unit: Unit | null;
  subsystem: Subsystem;
  /** The subsystem's own. They are quicker to find here, since no two kinds are shaped alike. */
  tick: Subsystem['tick'];
  faults: Subsystem['faults'];
}

export class Mech {
  readonly chassis: Chassis;
  private readonly fitted: readonly Fitted[];
  private readonly memories: readonly Record<string, number>[];
  private readonly attributes = new Map<string, Map<string, Attribute>>();

  constructor(crew: Crew, state: MechState, random: Random) {
    const chassis = (this.chassis = bareChassis(crew, state, random, () => this.faults()));
    this.fitted = crew.blueprint.parts.map((part) => fit(part, chassis));
    for (const unit of chassis.units) {
      unit.link = chassis.units.find(({ spec }) => spec.name === unit.spec.link) ?? null;
    }
    for (const { part, unit, subsystem } of this.fitted) {
      const published = Object.entries({ ...unit?.attributes(), ...subsystem.attributes });
      this.attributes.set(part.name, new Map(published));
    }
    this.memories = this.fitted.flatMap(({ unit, subsystem }) =>
      [unit?.power?.memory ?? [], subsystem.memory ?? []].flat(),
    );
    if (state.vitals?.length === this.save().length) this.restore(state.vitals);
  }

  tick(moment: Moment): void {
    for (const command of moment.controls.commands) this.obey(command);
    for (const { unit, tick } of this.fitted) {
      tick?.(moment);
      unit?.tick();
    }
  }

  readonly gauge = (subsystem: string, attribute: string): AttributeValue => {
    const read = this.attributes.get(subsystem)?.get(attribute);
    if (read) return read();
    throw new RangeError(`${this.chassis.blueprint.name} publishes no ${subsystem}.${attribute}`);
  };

  /** One attribute by its whole name, such as `GeneratorA.outputVoltage`. */
  read(name: string): AttributeValue {
    const [subsystem = '', attribute = ''] = name.split('.');
    return this.gauge(subsystem, attribute);
  }

  readAll(): Record<string, AttributeValue> {
    return Object.fromEntries(
      [...this.attributes].flatMap(([subsystem, published]) =>
        [...published].map(([attribute, read]) => [`${subsystem}.${attribute}`, read()]),
      ),
    );
  }

  /** All that an attribute can be, if it is a state. */
  wordsOf(name: string): readonly string[] | undefined {
    const [subsystem = '', attribute = ''] = name.split('.');
    return this.attributes.get(subsystem)?.get(attribute)?.words;
  }

  save(): number[] {
    const values: number[] = [];
    for (const unit of this.chassis.units) unit.save(values);
    for (const memory of this.memories) for (const key in memory) values.push(memory[key] ?? 0);
    return values;
  }

  restore(vitals: readonly number[]): void {
    const saved = vitals.values();
    const next = (): number => saved.next().value ?? 0;
    for (const unit of this.chassis.units) unit.restore(next);
    for (const memory of this.memories) for (const key of Object.keys(memory)) memory[key] = next();
    for (const { power } of this.chassis.units) power?.mend();
  }

  private obey({ subsystem: name, action, value }: Command): void {
    for (const { part, unit, subsystem } of this.fitted) {
      if (name !== undefined && name !== part.name) continue;
      (subsystem.commands?.[action] ?? unit?.commands()[action])?.(value);
    }
    this.chassis.signals.mustSave = true;
  }

  private faults(): string[] {
    const found: string[] = [];
    for (const { part, unit, faults } of this.fitted) {
      if (unit) for (const fault of unit.faults()) found.push(`${part.title} ${fault}`);
      if (!faults || unit?.isDestroyed) continue;
      for (const fault of faults()) found.push(`${part.title} ${fault}`);
    }
    return found;
  }
}

function fit(part: Part, chassis: Chassis): Fitted {
  const fitted = (unit: Unit | null, subsystem: Subsystem): Fitted => {
    return { part, unit, subsystem, tick: subsystem.tick, faults: subsystem.faults };
  };
  if (!part.unit) return fitted(null, part.build(chassis));
  const unit = new Unit(part.unit, chassis);
  chassis.units.push(unit);
  return fitted(unit, part.build(chassis, unit));
}

function bareChassis(
  crew: Crew,
  state: MechState,
  random: Random,
  faults: () => string[],
): Chassis {
  return {
    seat: crew.index,
    team: crew.team,
    life: state.life,
    blueprint: crew.blueprint,
    handling: HANDLING[crew.experience],
    random,
    body: state.pose,
    zones: [...state.zones],
    blows: [],
    units: [],
    bus: [],
    loops: [],
    feeds: [],
    signals: new Signals(),
    ledger: { heatMade: 0, heatShed: 0, coolantLost: 0 },
    faults,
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
}
