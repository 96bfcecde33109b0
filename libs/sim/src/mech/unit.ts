// What every working subsystem has, whatever it does: a place in a zone, damage, heat and power.
import type { Chassis } from './chassis';
import { FITNESSES, HeatSink, type Fitness, type SinkSpec } from './heat-sink';
import { Connection, POWER_STATES, type PowerSpec } from './power';
import { oneOf, type Attributes, type Commands } from './subsystems/subsystem';

export interface UnitSpec {
  name: string;
  title: string;
  zone: number;
  sink: SinkSpec;
  /** The unit that its heat goes to, by name. The bank has none. */
  link: string | null;
  power: PowerSpec | null;
  /** Its weight in its zone's draw for a critical hit, and the most damage that those can do to it. */
  criticalWeight: number;
  criticalCap: number;
  /** Critical hits reach it only under advanced damage. */
  isAdvanced: boolean;
}

const DEGRADING_DAMAGE = 0.5;
const DEGRADED_OUTPUT = 0.5;
const POWER_FAULTS = {
  noVoltage: 'has no voltage',
  shorted: 'is shorted',
  generatorOff: 'has its generator off',
};

export class Unit {
  readonly sink: HeatSink;
  readonly power: Connection | null;
  link: Unit | null = null;
  /** From critical hits, from 0 to 1. */
  wear = 0;
  private readonly heats: boolean;

  constructor(
    readonly spec: UnitSpec,
    private readonly chassis: Chassis,
  ) {
    this.heats = chassis.handling.heat !== 'off';
    this.sink = new HeatSink(spec.sink);
    this.power = spec.power && new Connection(spec.power, chassis.bus);
  }

  /** From 0 to 1. A destroyed zone takes its subsystems with it. */
  get damage(): number {
    return (this.chassis.zones[this.spec.zone] ?? 0) >= 1 ? 1 : this.wear;
  }

  get isDestroyed(): boolean {
    return this.damage >= 1;
  }

  /** The worst of its heat, its damage and its power. */
  get fitness(): Fitness {
    const { damage, sink, power } = this;
    if (damage >= 1 || sink.state === 'failed' || (power && power.state !== 'ready'))
      return 'failed';
    return damage >= DEGRADING_DAMAGE ? 'degraded' : sink.state;
  }

  /** How much of its work it does, from 0 to 1. */
  get output(): number {
    const { fitness } = this;
    if (fitness === 'normal') return 1;
    return fitness === 'degraded' ? DEGRADED_OUTPUT : 0;
  }

  makeHeat(heat: number): void {
    if (!this.heats) return;
    this.sink.pendingHeat += heat;
    this.chassis.ledger.heatMade += heat;
  }

  tick(): void {
    if (this.heats) this.sink.tick(this.link?.sink ?? null);
    this.power?.tick();
  }

  /** What is wrong with it, each in words that follow its title. */
  faults(): string[] {
    if (this.isDestroyed) return ['is destroyed'];
    if (this.fitness === 'normal' && this.wear === 0) return [];
    const power = this.power?.state ?? 'ready';
    return [
      ...(this.wear > 0 ? ['is damaged'] : []),
      ...(this.sink.state === 'normal' ? [] : ['is running hot']),
      ...(this.sink.state === 'failed' ? ['has overheated'] : []),
      ...(power === 'ready' || power === 'starting' ? [] : [POWER_FAULTS[power]]),
    ];
  }

  attributes(): Attributes {
    const { sink, power } = this;
    return {
      fitness: oneOf(FITNESSES, () => this.fitness),
      damage: () => this.damage,
      temperature: () => sink.temperature,
      heatLoad: () => sink.load,
      heatState: oneOf(FITNESSES, () => sink.state),
      coolant: () => sink.fill,
      ...(power && {
        power: oneOf(POWER_STATES, () => power.state),
        generator: () => power.supply.name,
        autoConnect: () => power.memory.autoConnect === 1,
      }),
    };
  }

  commands(): Commands {
    const { power } = this;
    if (!power) return {};
    return {
      connect: (generator) => power.connect(generator),
      autoConnect: () => (power.memory.autoConnect ^= 1),
    };
  }

  /** In whole degrees and percent, so that what barely changes costs nothing to send. */
  save(values: number[]): void {
    const { temperature, fill, state } = this.sink;
    values.push(
      Math.round(temperature),
      Math.round(fill * 100),
      FITNESSES.indexOf(state),
      this.wear,
    );
  }

  restore(next: () => number): void {
    const { sink } = this;
    sink.energy = next() * sink.spec.thermalMass;
    sink.coolant = (next() / 100) * sink.spec.coolant;
    sink.state = FITNESSES[next()] ?? 'normal';
    this.wear = next();
  }
}
