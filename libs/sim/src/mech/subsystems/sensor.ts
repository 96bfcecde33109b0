// The sensor lists the mechs that its radar reaches, and those that the pilot can see.
import { sightRange } from '../../mission/weather';
import { isAlly, type Moment } from '../chassis';
import { centreOf, viewOf } from '../sight';
import { readUnit } from './fittings';
import type { SubsystemClass } from './subsystem';

/** Lines of sight cost the most, so they are looked at five times a second. */
const SWEEP_TICKS = 12;

export const sensor: SubsystemClass = (page, vehicle) => {
  const ratedRange = page.get('range').positive();

  return {
    unit: readUnit(page, vehicle, { powered: true }),
    build(chassis, unit) {
      const { body, blueprint, signals } = chassis;
      const strength = (): number => (1 - unit.sink.load) * unit.output;

      const sweep = ({ others, ground, climate }: Moment): void => {
        const { eye } = viewOf(blueprint, body);
        const [sight, radar] = [sightRange(signals, climate), ratedRange * strength()];
        signals.tracks.startSweep();
        for (const other of others) {
          const range = Math.sqrt((body.x - other.pose.x) ** 2 + (body.z - other.pose.z) ** 2);
          const inSight = range <= sight && ground.canSee(eye, centreOf(other));
          if (inSight || range < radar) signals.tracks.find(other, inSight, isAlly(chassis, other));
        }
      };

      return {
        tick(moment) {
          if ((moment.tick + chassis.seat) % SWEEP_TICKS === 0) sweep(moment);
          signals.tracks.follow(moment.others);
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
