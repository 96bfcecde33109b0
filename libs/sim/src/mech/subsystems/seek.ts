// The seek voltage of the myomers and of energy weapons: more output, for more heat.
import type { Handling } from '../handling';
import type { Connection } from '../power';
import type { Unit } from '../unit';
import type { Attributes, Commands } from './subsystem';

export function powerOf({ power, spec }: Unit): Connection {
  if (!power) throw new Error(`${spec.name} was read without a generator`);
  return power;
}

export function seekKeys(power: Connection, { advancedDamage }: Handling): Commands {
  return advancedDamage
    ? { seekUp: () => power.stepSeek(1), seekDown: () => power.stepSeek(-1) }
    : {};
}

export function seekGauges(power: Connection): Attributes {
  return {
    seekVoltage: () => power.seekVolts,
    /** From 0 to 4, with the rated voltage in the middle. */
    seekStep: () => power.memory.seekStep,
    voltage: () => power.volts,
  };
}
