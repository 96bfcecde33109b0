// The searchlight and the thermal sight. Each is a switch that costs current and heat while it is on.
import { SECONDS_PER_TICK } from '../../time';
import { readUnit } from './fittings';
import type { SubsystemClass } from './subsystem';

export const searchlight = switched('searchlight');
export const thermalSight = switched('thermalSight');

/** Its soft key's action has the same name as its signal. */
function switched(signal: 'searchlight' | 'thermalSight'): SubsystemClass {
  return (page, vehicle) => {
    const current = page.get('current').number({ min: 0 });
    const heatPerSecond = page.get('heat').number({ min: 0 });

    return {
      unit: readUnit(page, vehicle, { powered: true }),
      build({ signals }, unit) {
        const memory = { isOn: 0 };
        return {
          memory,
          tick() {
            const isWorking = memory.isOn === 1 && unit.output > 0;
            if (signal === 'searchlight') signals.searchlight = isWorking;
            else signals.thermalSight = isWorking;
            if (!isWorking) return;
            unit.power?.draw(current);
            unit.makeHeat(heatPerSecond * SECONDS_PER_TICK);
          },
          commands: {
            [signal]: (setting = 1 - memory.isOn) => (memory.isOn = Number(setting > 0)),
          },
          attributes: { on: () => signals[signal] },
        };
      },
    };
  };
}
