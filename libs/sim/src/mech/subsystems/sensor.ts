// The sensor lists the mechs that its radar reaches, and those that the pilot can see.
import { groundDistance } from '../../maths';
import type { Contact } from '../chassis';
import { centreOf, viewOf } from '../sight';
import type { SubsystemClass } from './subsystem';

/** Lines of sight cost the most, so they are looked at ten times a second. */
const SWEEP_TICKS = 6;

export const sensor: SubsystemClass = (page) => {
  const range = page.get('range').positive();

  return {
    build(chassis) {
      let inSight = new Set<number>();

      return {
        tick({ tick, others, ground, visibility }) {
          const { body, blueprint, seat } = chassis;
          if ((tick + seat.index) % SWEEP_TICKS === 0) {
            const { eye } = viewOf(blueprint, body);
            const seen = others.filter(
              (other) =>
                groundDistance(body, other.pose) <= visibility &&
                ground.canSee(eye, centreOf(other)),
            );
            inSight = new Set(seen.map((other) => other.seat.index));
          }
          chassis.contacts = others
            .filter(
              (other) => inSight.has(other.seat.index) || groundDistance(body, other.pose) <= range,
            )
            .map(({ seat: { index, blueprint: theirs }, pose, isProtected }): Contact => ({
              seat: index,
              x: pose.x,
              y: pose.y,
              z: pose.z,
              heading: pose.heading,
              speed: pose.speed,
              centreHeight: theirs.centreHeight,
              inSight: inSight.has(index),
              isProtected,
            }));
        },
        attributes: { range: () => range, contacts: () => chassis.contacts.length },
      };
    },
  };
};
