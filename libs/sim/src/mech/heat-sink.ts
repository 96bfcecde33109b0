// Every subsystem is a heat sink, linked to another. Exchange neither makes nor loses anything.
import { clamp } from '../maths';
import { SECONDS_PER_TICK } from '../time';
import { RunningAverage } from './running-average';

export const STARTING_TEMPERATURE = 300;
const LOAD_PER_DEGREE = 0.002;
/** A sink recovers this far under the temperature at which it gave way, so that it does not flicker. */
const RECOVERY_DEGREES = 25;
/** The share of a difference in fill that evens out in a tick. */
const COOLANT_SHARING = 1 - Math.exp(-1.5 * SECONDS_PER_TICK);

export const FITNESSES = ['normal', 'degraded', 'failed'] as const;
export type Fitness = (typeof FITNESSES)[number];

export interface SinkSpec {
  thermalMass: number;
  /** Its coolant level when it is full. */
  coolant: number;
  /** The rate, each second, at which it decays toward equilibrium with its link when it is full. */
  conductance: number;
  degradedAt: number;
  failedAt: number;
}

export class HeatSink {
  // A field that starts as a number is changed in place. One that starts undefined is boxed anew.
  energy = 0;
  /** Made since the last tick. */
  pendingHeat = 0;
  coolant = 0;
  state: Fitness = 'normal';
  private readonly averageLoad: RunningAverage;
  private readonly decayPerTick: number = 0;

  constructor(readonly spec: SinkSpec) {
    this.energy = STARTING_TEMPERATURE * spec.thermalMass;
    this.coolant = spec.coolant;
    this.averageLoad = new RunningAverage(this.loadAt(this.temperature));
    this.decayPerTick = 1 - Math.exp(-spec.conductance * SECONDS_PER_TICK);
  }

  get temperature(): number {
    return this.energy / this.spec.thermalMass;
  }

  /** From 0 to 1. */
  get load(): number {
    return this.averageLoad.value;
  }

  /** From 0 to 1. */
  get fill(): number {
    return this.coolant / this.spec.coolant;
  }

  /** The heat that would have to go to bring it down to a temperature. Below that, it is negative. */
  heatAbove(temperature: number): number {
    return this.energy - temperature * this.spec.thermalMass;
  }

  tick(link: HeatSink | null): void {
    this.energy += this.pendingHeat;
    this.pendingHeat = 0;
    if (link) this.exchange(link);
    const { temperature, state, spec } = this;
    this.averageLoad.add(this.loadAt(temperature));

    if (temperature >= spec.failedAt - (state === 'failed' ? RECOVERY_DEGREES : 0))
      this.state = 'failed';
    else if (temperature >= spec.degradedAt - (state === 'normal' ? 0 : RECOVERY_DEGREES))
      this.state = 'degraded';
    else this.state = 'normal';
  }

  private loadAt(temperature: number): number {
    return clamp(temperature * this.coolant * LOAD_PER_DEGREE, 0, 1);
  }

  private exchange(link: HeatSink): void {
    const equilibrium =
      (this.energy + link.energy) / (this.spec.thermalMass + link.spec.thermalMass);
    // Coolant is what carries the heat, so a dry loop all but stops exchanging it.
    const heat = this.heatAbove(equilibrium) * this.decayPerTick * Math.max(0.1, this.fill);
    this.energy -= heat;
    link.energy += heat;

    if (this.coolant === this.spec.coolant && link.coolant === link.spec.coolant) return;
    const evenFill = (this.coolant + link.coolant) / (this.spec.coolant + link.spec.coolant);
    const coolant = (this.coolant - evenFill * this.spec.coolant) * COOLANT_SHARING;
    this.coolant -= coolant;
    link.coolant += coolant;
  }
}
