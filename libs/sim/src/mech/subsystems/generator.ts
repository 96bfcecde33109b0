// A generator. What hangs on it shares its current, and it takes I²R of heat for giving it.
import { clamp } from '../../maths';
import { SECONDS_PER_TICK, toTicks } from '../../time';
import type { Supply } from '../power';
import { readUnit } from './fittings';
import { oneOf, type SubsystemClass } from './subsystem';

const STATES = ['spinningUp', 'running', 'off', 'shorted'] as const;
const IMPAIRMENT_WHEN_HOT = 0.2;

export const generator: SubsystemClass = (page, vehicle) => {
  const ratedVolts = page.get('ratedVolts').positive();
  const maxCurrent = page.get('maxCurrent').positive();
  const resistance = page.get('resistance').number({ min: 0 });
  const spinUpSeconds = page.get('spinUpSeconds').positive();
  const shortTicks = toTicks(page.get('shortSeconds').positive());

  return {
    unit: readUnit(page, vehicle, { advanced: true }),
    build({ bus, handling }, unit) {
      // A mech is dropped with its generators up to speed.
      const memory = { isOn: 1, spin: 1, shortedTicks: 0, knownWear: 0 };
      const supply: Supply = {
        name: unit.spec.name,
        state: 'running',
        volts: ratedVolts,
        share: 1,
        demand: 0,
      };
      let current = 0;
      bus.push(supply);

      const impairment = (): number => {
        const isHot = handling.advancedDamage && unit.sink.state !== 'normal';
        return Math.min(1, unit.damage + (isHot ? IMPAIRMENT_WHEN_HOT : 0));
      };

      /** A critical hit shorts it, and so does overheating. */
      const watchForShort = (): void => {
        const hasOverheated = handling.advancedDamage && unit.sink.state === 'failed';
        if (hasOverheated || unit.wear > memory.knownWear) memory.shortedTicks = shortTicks;
        else if (memory.shortedTicks > 0) memory.shortedTicks--;
        memory.knownWear = unit.wear;
      };

      return {
        memory,
        tick() {
          watchForShort();
          const working = memory.shortedTicks > 0 ? 'shorted' : 'running';
          supply.state = memory.isOn ? working : 'off';
          memory.spin =
            supply.state === 'running'
              ? Math.min(1, memory.spin + SECONDS_PER_TICK / spinUpSeconds)
              : 0;
          supply.volts = ratedVolts * memory.spin * (1 - impairment());

          const available = (maxCurrent * supply.volts) / ratedVolts;
          supply.share = clamp(available / Math.max(supply.demand, Number.EPSILON), 0, 1);
          current = supply.demand * supply.share;
          supply.demand = 0;
          unit.makeHeat(current ** 2 * resistance * SECONDS_PER_TICK);
        },
        commands: { switch: () => handling.advancedDamage && (memory.isOn ^= 1) },
        faults: () => (supply.state === 'shorted' ? ['has shorted'] : []),
        attributes: {
          state: oneOf(STATES, () =>
            supply.state === 'running' && memory.spin < 1 ? 'spinningUp' : supply.state,
          ),
          outputVoltage: () => supply.volts,
          share: () => supply.share,
          current: () => current,
          impairment,
        },
      };
    },
  };
};
