// The head-up display's own knowledge: the range under the reticle, the target, the missile lock on
// it, and the locks and missiles that are coming the other way.
import { bearing, clamp, distance, groundDistance, wrapAngle } from '../../maths';
import { toTicks } from '../../time';
import { aimOf } from '../aim';
import { isAlly, type Contact, type Moment } from '../chassis';
import { trace, viewOf } from '../sight';
import { readUnit } from './fittings';
import type { SubsystemClass } from './subsystem';

const NOBODY = -1;
const RANGING_TICKS = 6;
const WARNING_TICKS = 12;

export const hud: SubsystemClass = (page, vehicle) => {
  const maxRange = page.get('range').positive();
  const lockCone = page.get('lockCone').degrees({ min: 0, max: 90 });
  const lockTicks = toTicks(page.get('lockSeconds').number({ min: 0.1 }));

  return {
    unit: readUnit(page, vehicle, { powered: true }),
    build(chassis, unit) {
      const { body, blueprint, signals } = chassis;
      const launchers = blueprint.weapons.filter(({ family }) => family === 'missile');
      const lockRange = Math.max(0, ...launchers.map(({ range }) => range));
      const memory = { target: NOBODY };
      let seen = { range: 0, seat: NOBODY, isAlly: false };
      let threat = { isLocked: false, missileRange: 0 };
      let heldTicks = 0;

      const enemies = (): Contact[] => signals.contacts.filter((contact) => !contact.isAlly);
      const target = (): Contact | undefined =>
        signals.contacts.find((contact) => contact.seat === memory.target && !contact.isAlly);
      const isInCone = (contact: Contact): boolean =>
        contact.inSight &&
        Math.abs(wrapAngle(bearing(body, contact) - viewOf(blueprint, body).yaw)) <= lockCone;
      const select = (seat = NOBODY): void => {
        if (seat !== memory.target) heldTicks = 0;
        memory.target = seat;
      };
      const step = (places: number): void => {
        const seats = enemies().map(({ seat }) => seat);
        select(seats.at((seats.indexOf(memory.target) + places) % seats.length));
      };
      const nearest = (contacts: Contact[]): number | undefined =>
        contacts.sort((a, b) => groundDistance(body, a) - groundDistance(body, b))[0]?.seat;

      const look = (moment: Moment): void => {
        const { distance: range, mech } = trace(aimOf(chassis), maxRange, moment);
        const seat = mech?.presence.seat.index ?? NOBODY;
        seen = {
          range: range < maxRange ? range : 0,
          seat,
          isAlly: mech !== null && isAlly(chassis, mech.presence),
        };

        // Pointing at an enemy makes it the target, unless the target is being pointed at too.
        const held = target();
        if (held && isInCone(held)) return;
        select(
          seat !== NOBODY && !seen.isAlly
            ? seat
            : (held?.seat ?? nearest(enemies().filter(isInCone))),
        );
      };

      const lock = (): void => {
        const held = target();
        const canLock = held && isInCone(held) && groundDistance(body, held) < lockRange;
        // A target that slips behind a tree for a moment costs some of the lock, not all of it.
        heldTicks = clamp(heldTicks + RANGING_TICKS * (canLock ? unit.output : -2), 0, lockTicks);
        signals.lock = heldTicks >= lockTicks && unit.output > 0 ? memory.target : null;
      };

      return {
        memory,
        tick(moment) {
          if (moment.tick % RANGING_TICKS !== 0) return;
          look(moment);
          lock();
          if (moment.tick % WARNING_TICKS !== 0) return;
          const { isLocked, missiles } = moment.threats();
          const ranges = missiles.map((missile) => distance(missile, body));
          threat = { isLocked, missileRange: ranges.length > 0 ? Math.min(...ranges) : 0 };
        },
        commands: {
          targetNearest: () => select(nearest(enemies())),
          targetNext: () => step(1),
          targetPrevious: () => step(-1),
          targetUnderReticle: () => select(seen.isAlly ? NOBODY : seen.seat),
        },
        attributes: {
          /** 0 when nothing is in range. */
          range: () => seen.range,
          onTarget: () => seen.seat !== NOBODY && !seen.isAlly,
          onAlly: () => seen.isAlly,
          /** A seat, or -1. */
          target: () => memory.target,
          lockProgress: () => heldTicks / lockTicks,
          locked: () => signals.lock !== null,
          lockWarning: () => threat.isLocked,
          /** To the nearest missile that is following this mech, or 0 with none. */
          missileRange: () => threat.missileRange,
        },
      };
    },
  };
};
