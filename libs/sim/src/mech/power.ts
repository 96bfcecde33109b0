// The voltage bus: what each generator offers, and a powered subsystem's connection to one.
import { toTicks } from '../time';

/** A generator, as those that hang on it see it. */
export interface Supply {
  name: string;
  state: 'running' | 'off' | 'shorted';
  volts: number;
  /** How much of the current asked for it can give, from 0 to 1. */
  share: number;
  /** The current asked of it since it last ticked. */
  demand: number;
}

export const POWER_STATES = ['starting', 'noVoltage', 'shorted', 'generatorOff', 'ready'] as const;
export type PowerState = (typeof POWER_STATES)[number];

export interface PowerSpec {
  /** Its generator's place on the bus. */
  generator: number;
  /** What it is built for. It works on anything over half of this. */
  volts: number;
}

const STARTING_TICKS = toTicks(1);
const LEAST_VOLTAGE_RATIO = 0.5;
/** The seek voltage's steps, as shares of what the subsystem is built for. */
export const SEEK_RATIOS = [0.8, 0.9, 1, 1.1, 1.2];

export class Connection {
  readonly memory: {
    generator: number;
    autoConnect: number;
    seekStep: number;
    startingTicks: number;
  };

  constructor(
    private readonly spec: PowerSpec,
    private readonly bus: readonly Supply[],
  ) {
    const seekStep = SEEK_RATIOS.indexOf(1);
    this.memory = {
      generator: spec.generator,
      autoConnect: 1,
      seekStep,
      startingTicks: 0,
    };
  }

  get supply(): Supply {
    const supply = this.bus[this.memory.generator];
    if (!supply) throw new RangeError(`No generator ${this.memory.generator} is on the bus`);
    return supply;
  }

  get state(): PowerState {
    const { supply } = this;
    const { state } = supply;
    if (state !== 'running') return state === 'off' ? 'generatorOff' : 'shorted';
    if (!this.suffices(supply)) return 'noVoltage';
    return this.memory.startingTicks > 0 ? 'starting' : 'ready';
  }

  get seekVolts(): number {
    return this.spec.volts * (SEEK_RATIOS[this.memory.seekStep] ?? 1);
  }

  /** What it seeks, or what its generator can give if that is less. */
  get volts(): number {
    return Math.min(this.seekVolts, this.supply.volts);
  }

  get voltageRatio(): number {
    return this.volts / this.spec.volts;
  }

  /** Asks for a current this tick, and returns the share of it that there is. */
  draw(current: number): number {
    const { supply } = this;
    supply.demand += current;
    return supply.share;
  }

  stepSeek(steps: number): void {
    const step = this.memory.seekStep + steps;
    if (step in SEEK_RATIOS) this.memory.seekStep = step;
  }

  /** To the next generator, unless told which. */
  connect(generator = (this.memory.generator + 1) % this.bus.length): void {
    if (generator === this.memory.generator || !(generator in this.bus)) return;
    Object.assign(this.memory, { generator, startingTicks: STARTING_TICKS });
  }

  /** For a memory that came over the wire, and may name a generator or a step that is not there. */
  mend(): void {
    const { memory } = this;
    if (!(memory.generator in this.bus)) memory.generator = this.spec.generator;
    if (!(memory.seekStep in SEEK_RATIOS)) memory.seekStep = SEEK_RATIOS.indexOf(1);
  }

  tick(): void {
    const { memory } = this;
    if (!this.suffices(this.supply)) this.seekSupply();
    else if (memory.startingTicks > 0) memory.startingTicks--;
  }

  private seekSupply(): void {
    this.memory.startingTicks = STARTING_TICKS;
    if (!this.memory.autoConnect) return;
    const [best] = this.bus
      .filter((supply) => this.suffices(supply))
      .sort((a, b) => b.share - a.share);
    if (best) this.connect(this.bus.indexOf(best));
  }

  private suffices({ state, volts }: Supply): boolean {
    return state === 'running' && volts >= this.spec.volts * LEAST_VOLTAGE_RATIO;
  }
}
