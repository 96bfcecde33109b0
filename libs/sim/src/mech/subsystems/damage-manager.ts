// Applies the hits that reach this mech, and announces the damage and the mech's own death.
import { itemAt, type Hit, type Packet } from '@podbay/formats';
import { toTicks } from '../../time';
import { isDestroyed, worstLeg, type Chassis } from '../chassis';
import type { SubsystemClass } from './subsystem';

const LEG_SCALE = 0.5;
const FALL_TICKS = toTicks(3);
const NOBODY = -1;

export const damageManager: SubsystemClass = (_page, vehicle) => ({
  build(chassis) {
    const memory = { lastAttacker: NOBODY, toppledBy: NOBODY, fallenTicks: 0 };
    const isWrecked = (): boolean =>
      vehicle.zones.some(({ vital }, zone) => vital && isDestroyed(chassis, zone));
    const hasFallen = (): boolean => worstLeg(chassis).level >= 1;

    /** A death by collision or by ejecting still goes to the last attacker. */
    const fate = (): [Packet<'death'>['cause'], number] | null => {
      if (isWrecked()) return ['destroyed', memory.lastAttacker];
      if (memory.fallenTicks > FALL_TICKS) return ['fell', memory.toppledBy];
      return chassis.demands.eject ? ['ejected', memory.lastAttacker] : null;
    };

    return {
      memory,
      tick({ tick, announce }) {
        const about = { tick, seat: chassis.seat.index, life: chassis.life };
        const blows = chassis.blows.splice(0);

        for (const { attacker, hits: claimed } of blows) {
          const wasStanding = !hasFallen();
          const hits: Hit[] = [];
          for (const hit of claimed) {
            if (isWrecked()) break;
            applyHit(chassis, hit);
            hits.push(hit);
          }
          if (hits.length === 0) continue;
          memory.lastAttacker = attacker ?? memory.lastAttacker;
          if (wasStanding && hasFallen()) memory.toppledBy = memory.lastAttacker;
          announce({ kind: 'damage', ...about, attacker, hits });
        }
        if (blows.length > 0) announce({ kind: 'condition', ...about, zones: [...chassis.zones] });
        if (hasFallen()) memory.fallenTicks++;

        const [cause, killer] = fate() ?? [];
        if (cause && killer !== undefined) {
          announce({ kind: 'death', ...about, cause, killer: killer === NOBODY ? null : killer });
        }
      },
      attributes: Object.fromEntries(
        vehicle.zones.map(({ name }, zone) => [name, () => itemAt(chassis.zones, zone)]),
      ),
    };
  },
});

function applyHit({ blueprint, zones }: Chassis, { zone, amount, damageType }: Hit): void {
  const { scales, leg } = itemAt(blueprint.zones, zone);
  const level = itemAt(zones, zone) + amount * scales[damageType] * (leg ? LEG_SCALE : 1);
  // To the wire's precision, so that every host agrees on whether the zone is destroyed.
  zones[zone] = Math.min(1, Math.round(level * 1000) / 1000);
}
