// The cooling system. Condensers pump their loops' heat into the bank, which sheds it to the air,
// and the reservoir keeps the loops full.
import { clamp } from '../../maths';
import { SECONDS_PER_TICK, toTicks } from '../../time';
import type { Chassis } from '../chassis';
import { STARTING_TEMPERATURE } from '../heat-sink';
import { readUnit } from './fittings';
import type { Subsystem, SubsystemClass } from './subsystem';

export const VALVE = { shut: 0, usual: 1, open: 4 };
/** Left to itself, a valve opens a step for each so many degrees that its loop has gained. */
const DEGREES_PER_VALVE_STEP = 35;

export function valveFor(temperature: number): number {
  const steps = Math.floor((temperature - STARTING_TEMPERATURE) / DEGREES_PER_VALVE_STEP);
  return clamp(VALVE.usual + steps, VALVE.usual, VALVE.open);
}

export const bank: SubsystemClass = (page, vehicle) => {
  const sinks = page.get('sinks').integer({ min: 1 });
  const shedPerDegree = sinks * page.get('shedding').positive();

  return {
    unit: readUnit(page, vehicle, { link: 'none', advanced: true }),
    build: ({ ledger, handling }, unit) => ({
      tick({ climate }) {
        if (handling.heat === 'off') return;
        const { sink, damage } = unit;
        const share = (shedPerDegree * (1 - damage / 2) * SECONDS_PER_TICK) / sink.spec.thermalMass;
        const heat = sink.heatAbove(climate.temperature) * Math.min(1, share);
        sink.energy -= heat;
        ledger.heatShed += heat;
      },
      attributes: { sinks: () => sinks },
    }),
  };
};

export const condenser: SubsystemClass = (page, vehicle) => {
  const pumpPerSecond = page.get('pump').positive();
  const leakPerSecond = page.get('leak').number({ min: 0 });

  return {
    unit: readUnit(page, vehicle, { link: 'bank', advanced: true }),
    build({ loops, handling, ledger, signals }, unit) {
      const { sink } = unit;
      const memory = { valve: VALVE.usual };
      const isLeaking = (): boolean =>
        handling.advancedDamage && unit.damage > 0 && sink.fill > 0.01;
      loops.push({ unit, memory });

      /** All the pumps work on one supply, which the valves divide. A hot bank takes less. */
      const pump = (): void => {
        const excess = sink.heatAbove(STARTING_TEMPERATURE);
        if (!unit.link || memory.valve === VALVE.shut || excess <= 0) return;
        const share =
          (memory.valve * loops.length) / loops.reduce((sum, loop) => sum + loop.memory.valve, 0);
        const most = pumpPerSecond * share * sink.fill * unit.link.output * SECONDS_PER_TICK;
        const heat = Math.min(excess, most);
        sink.energy -= heat;
        unit.link.sink.energy += heat;
      };

      return {
        memory,
        tick({ tick }) {
          if (handling.heat === 'off') return;
          if (!handling.valvesByHand) memory.valve = valveFor(sink.temperature);
          pump();
          if (!isLeaking()) return;
          const lost = Math.min(sink.coolant, leakPerSecond * unit.damage * SECONDS_PER_TICK);
          sink.coolant -= lost;
          ledger.coolantLost += lost;
          signals.ventingUntilTick = Math.max(signals.ventingUntilTick, tick + toTicks(1));
        },
        commands: {
          valve(setting = (memory.valve + 1) % (VALVE.open + 1)) {
            if (handling.valvesByHand)
              memory.valve = clamp(Math.round(setting), VALVE.shut, VALVE.open);
          },
        },
        faults: () => (isLeaking() ? ['is leaking'] : []),
        attributes: { valve: () => memory.valve, leaking: isLeaking },
      };
    },
  };
};

export const reservoir: SubsystemClass = (page, vehicle) => {
  const capacity = page.get('capacity').positive();
  const topUpPerSecond = page.get('topUp').positive();
  const flushTicks = toTicks(page.get('flushSeconds').number({ min: 0.1 }));
  const coolantPerTick = page.get('flushCoolant').positive() / flushTicks;
  /** The share of its excess heat that each sink loses in one tick of a flush. */
  const coolingPerTick =
    1 - (1 - page.get('flushCooling').number({ min: 0, max: 0.99 })) ** (1 / flushTicks);

  return {
    unit: readUnit(page, vehicle, { link: 'bank', advanced: true }),
    build({ loops, units, handling, ledger, signals }: Chassis): Subsystem {
      const memory = { stock: capacity, flushTicks: 0 };
      const startFlush = (): void => {
        if (memory.flushTicks === 0 && memory.stock > 0 && handling.heat !== 'off')
          memory.flushTicks = flushTicks;
      };

      const flush = (): void => {
        const coolant = Math.min(memory.stock, coolantPerTick);
        memory.stock -= coolant;
        ledger.coolantLost += coolant;
        memory.flushTicks = memory.stock > 0 ? memory.flushTicks - 1 : 0;
        for (const { sink } of units) {
          const heat = Math.max(0, sink.heatAbove(STARTING_TEMPERATURE)) * coolingPerTick;
          sink.energy -= heat;
          ledger.heatShed += heat;
        }
      };

      return {
        memory,
        tick({ tick }) {
          for (const {
            unit: { sink },
          } of loops) {
            const coolant = Math.min(
              sink.spec.coolant - sink.coolant,
              topUpPerSecond * SECONDS_PER_TICK,
              memory.stock,
            );
            sink.coolant += coolant;
            memory.stock -= coolant;
            if (handling.heat === 'managed' && sink.state !== 'normal') startFlush();
          }
          if (memory.flushTicks === 0) return;
          flush();
          signals.ventingUntilTick = Math.max(signals.ventingUntilTick, tick + 1);
        },
        commands: { flush: startFlush },
        faults: () => (memory.stock > 0 ? [] : ['is dry']),
        attributes: {
          stock: () => memory.stock,
          level: () => memory.stock / capacity,
          flushing: () => memory.flushTicks > 0,
        },
      };
    },
  };
};
