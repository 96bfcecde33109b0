// The head-up display's own knowledge: what is under the reticle, how far, and who the target is.
import { aimOf } from '../aim';
import { trace } from '../sight';
import type { SubsystemClass } from './subsystem';

const NOBODY = -1;
const RANGING_TICKS = 3;

export const hud: SubsystemClass = (page) => {
  const maxRange = page.get('range').positive();

  return {
    build(chassis) {
      let range = maxRange;
      let underReticle = NOBODY;
      const memory = { target: NOBODY };

      return {
        memory,
        tick(moment) {
          if (moment.tick % RANGING_TICKS !== 0) return;
          const strike = trace(aimOf(chassis, moment), maxRange, moment);
          range = strike.distance;
          underReticle = strike.mech?.presence.seat.index ?? NOBODY;
          // The last mech under the reticle stays the target while there is a contact on it.
          if (underReticle !== NOBODY) memory.target = underReticle;
          else if (!chassis.contacts.some(({ seat }) => seat === memory.target))
            memory.target = NOBODY;
        },
        attributes: {
          /** 0 when nothing is in range. */
          range: () => (range < maxRange ? range : 0),
          onTarget: () => underReticle !== NOBODY,
          /** A seat, or -1. */
          target: () => memory.target,
        },
      };
    },
  };
};
