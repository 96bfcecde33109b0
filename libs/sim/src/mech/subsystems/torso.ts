// The torso twists and elevates within its limits. A twist limit of 0 makes it a fixed one.
import { clamp, moveToward } from '../../maths';
import { SECONDS_PER_TICK } from '../../time';
import { readUnit } from './fittings';
import type { SubsystemClass } from './subsystem';

export const torso: SubsystemClass = (page, vehicle) => {
  const twistLimit = page.get('twistLimit').degrees({ min: 0, max: 170 });
  const twistRate = page.get('twistRate').degrees({ min: 0 });
  const elevationLimit = page.get('elevationLimit').degrees({ min: 0, max: 80 });
  const elevationRate = page.get('elevationRate').degrees({ min: 0 });

  return {
    unit: readUnit(page, vehicle, { powered: true }),
    twists: twistLimit > 0,
    build(chassis, unit) {
      const { body } = chassis;
      let centring = false;

      const swing = (angle: number, demand: number, rate: number, limit: number): number => {
        const step = rate * unit.output * SECONDS_PER_TICK;
        return centring ? moveToward(angle, 0, step) : clamp(angle + demand * step, -limit, limit);
      };

      return {
        tick() {
          const { demands } = chassis;
          // One press carries it all the way back, unless the stick takes over.
          centring = demands.centreTorso || (centring && !demands.twist && !demands.elevate);
          const twist = swing(body.twist, -demands.twist, twistRate, twistLimit);
          const elevation = swing(body.elevation, demands.elevate, elevationRate, elevationLimit);
          body.twistRate = (twist - body.twist) / SECONDS_PER_TICK;
          body.elevationRate = (elevation - body.elevation) / SECONDS_PER_TICK;
          body.twist = twist;
          body.elevation = elevation;
        },
        attributes: {
          twist: () => body.twist,
          twistLimit: () => twistLimit,
          twistRate: () => twistRate * unit.output,
          elevation: () => body.elevation,
          elevationRate: () => elevationRate * unit.output,
          atLimit: () =>
            (twistLimit > 0 && Math.abs(body.twist) >= twistLimit) ||
            Math.abs(body.elevation) >= elevationLimit,
        },
      };
    },
  };
};
