// The sensor lists the mechs that its radar reaches, and those that the pilot can see.
import { groundDistance } from '../../maths';
import { isAlly, type Chassis, type Climate, type Contact } from '../chassis';
import { centreOf, viewOf } from '../sight';
import { readUnit } from './fittings';
import type { SubsystemClass } from './subsystem';

/** Lines of sight cost the most, so they are looked at ten times a second. */
const SWEEP_TICKS = 6;
/** A thermal sight sees this much further through weather than the eye does by day. */
const THERMAL_REACH = 1.3;

export const sensor: SubsystemClass = (page, vehicle) => {
  const ratedRange = page.get('range').positive();

  return {
    unit: readUnit(page, vehicle, { powered: true }),
    build(chassis, unit) {
      const { body, blueprint, signals } = chassis;
      const strength = (): number => (1 - unit.sink.load) * unit.output;
      let known = new Map<number, 'radar' | 'sight'>();

      return {
        tick({ tick, others, ground, climate }) {
          if ((tick + chassis.seat) % SWEEP_TICKS === 0) {
            const { eye } = viewOf(blueprint, body);
            const [sight, radar] = [sightRange(chassis, climate), ratedRange * strength()];
            known = new Map();
            for (const other of others) {
              const range = groundDistance(body, other.pose);
              if (range <= sight && ground.canSee(eye, centreOf(other)))
                known.set(other.seat.index, 'sight');
              else if (range < radar) known.set(other.seat.index, 'radar');
            }
          }
          signals.contacts = others
            .filter(({ seat }) => known.has(seat.index))
            .map((other): Contact => {
              const { seat, pose, isProtected } = other;
              return {
                seat: seat.index,
                x: pose.x,
                y: pose.y,
                z: pose.z,
                heading: pose.heading,
                speed: pose.speed,
                centreHeight: seat.blueprint.centreHeight,
                inSight: known.get(seat.index) === 'sight',
                isProtected,
                isAlly: isAlly(chassis, other),
              };
            });
        },
        attributes: {
          strength,
          range: () => ratedRange * strength(),
          contacts: () => signals.contacts.length,
          selfTest: () => unit.power?.state === 'starting',
          badVoltage: () => (unit.power?.voltageRatio ?? 1) < 1,
        },
      };
    },
  };
};

/** A searchlight gives back what the dark takes. */
function sightRange({ signals }: Chassis, { visibility, daylightVisibility }: Climate): number {
  if (signals.thermalSight) return daylightVisibility * THERMAL_REACH;
  return signals.searchlight ? daylightVisibility : visibility;
}
