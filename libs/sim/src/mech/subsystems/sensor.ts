// The sensor lists the mechs that its radar reaches, and those that the pilot can see.
import { groundDistance } from '../../maths';
import { sightRange } from '../../mission/weather';
import type { Presence } from '../../world/world';
import { isAlly, type Chassis, type Contact, type Moment } from '../chassis';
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
      /** By seat. Between sweeps each is only kept up to date. */
      let known: (Contact | undefined)[] = [];

      const sweep = ({ others, ground, climate }: Moment): void => {
        const { eye } = viewOf(blueprint, body);
        const [sight, radar] = [sightRange(signals, climate), ratedRange * strength()];
        known = [];
        for (const other of others) {
          const range = groundDistance(body, other.pose);
          const inSight = range <= sight && ground.canSee(eye, centreOf(other));
          if (inSight || range < radar)
            known[other.seat.index] = contactWith(other, inSight, chassis);
        }
      };

      return {
        tick(moment) {
          if ((moment.tick + chassis.seat) % SWEEP_TICKS === 0) sweep(moment);
          const contacts: Contact[] = [];
          for (const { seat, pose } of moment.others) {
            const contact = known[seat.index];
            if (!contact) continue;
            contact.x = pose.x;
            contact.y = pose.y;
            contact.z = pose.z;
            contact.heading = pose.heading;
            contact.speed = pose.speed;
            contacts.push(contact);
          }
          signals.contacts = contacts;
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

function contactWith(other: Presence, inSight: boolean, chassis: Chassis): Contact {
  const { x, y, z, heading, speed } = other.pose;
  const {
    index: seat,
    blueprint: { centreHeight },
  } = other.seat;
  const { isProtected } = other;
  return {
    seat,
    x,
    y,
    z,
    heading,
    speed,
    centreHeight,
    inSight,
    isProtected,
    isAlly: isAlly(chassis, other),
  };
}
