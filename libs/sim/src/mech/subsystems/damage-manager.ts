// Applies the hits that reach this mech, and announces the damage and the mech's own death.
import { itemAt, type Hit, type Packet, type Vehicle } from '@podbay/formats';
import { wrapAngle } from '../../maths';
import { draw } from '../../random';
import { toTicks } from '../../time';
import { worstLeg, type Chassis } from '../chassis';
import type { SubsystemClass } from './subsystem';

const LEG_SCALE = 0.5;
const FALL_TICKS = toTicks(3);
const NOBODY = -1;

/** The gyroscope's jolt for each unit of damage. */
const JOLT_PER_DAMAGE = 0.25;

export const damageManager: SubsystemClass = (page, vehicle) => {
  const criticalChance = page.get('criticalChance').number({ min: 0, max: 1 });
  return {
    build(chassis) {
      const memory = { toppledBy: NOBODY, fallenTicks: 0 };
      let saidZones = [...chassis.zones];
      const isWrecked = (): boolean =>
        chassis.blueprint.vitalZones.some((zone) => (chassis.zones[zone] ?? 0) >= 1);
      const hasFallen = (): boolean => worstLeg(chassis).level >= 1;

      /** It names only whoever dealt the blow. With nobody, the referee credits the last enemy to hit. */
      const fate = (lastAttacker: number): [Packet<'death'>['cause'], number] | null => {
        if (isWrecked()) return ['destroyed', lastAttacker];
        if (memory.fallenTicks > FALL_TICKS) return ['fell', memory.toppledBy];
        return chassis.demands.eject ? ['ejected', memory.toppledBy] : null;
      };

      return {
        memory,
        tick({ tick, announce }) {
          const isQuiet = chassis.blows.length === 0 && !chassis.demands.eject && !hasFallen();
          if (isQuiet && !isWrecked()) return;
          const about = { tick, seat: chassis.seat, life: chassis.life };
          const blows = chassis.blows.splice(0);
          let lastAttacker = NOBODY;

          for (const { attacker, hits: claimed } of blows) {
            const wasStanding = !hasFallen();
            const hits: Hit[] = [];
            for (const hit of claimed) {
              if (isWrecked()) break;
              // The more of a zone has gone, the likelier a hit is to reach what is behind it.
              const chance = chassis.handling.criticals
                ? criticalChance * itemAt(chassis.zones, hit.zone)
                : 0;
              applyHit(chassis, hit);
              if (chassis.random() < chance) applyCritical(chassis, hit);
              chassis.signals.jolt += hit.amount * JOLT_PER_DAMAGE;
              hits.push(hit);
            }
            if (hits.length === 0) continue;
            lastAttacker = attacker ?? NOBODY;
            if (wasStanding && hasFallen()) {
              memory.toppledBy = lastAttacker;
              chassis.signals.mustSave = true;
            }
            announce({ kind: 'damage', ...about, attacker, hits });
          }
          if (blows.length > 0) {
            const zones = [...chassis.zones];
            announce({ kind: 'condition', ...about, zones });
            const { x, y, z, heading, twist } = chassis.body;
            const torso = { x, y, z, heading: wrapAngle(heading + twist) };
            for (const zone of limbsLost(vehicle, saidZones, zones))
              announce({ kind: 'severed', ...about, zone, ...torso });
            saidZones = zones;
          }
          if (hasFallen()) memory.fallenTicks++;

          const [cause, killer] = fate(lastAttacker) ?? [];
          if (cause && killer !== undefined) {
            announce({ kind: 'death', ...about, cause, killer: killer === NOBODY ? null : killer });
          }
        },
        attributes: Object.fromEntries(
          vehicle.zones.map(({ name }, zone) => [name, () => itemAt(chassis.zones, zone)]),
        ),
      };
    },
  };
};

/** Half of it, and at most 1, goes on through the zone and into one of the subsystems there. */
export function applyCritical(chassis: Chassis, hit: Hit): void {
  const amount = Math.min(1, hit.amount / 2);
  applyHit(chassis, { ...hit, amount });
  const exposed = chassis.units
    .filter(({ spec }) => spec.zone === hit.zone && spec.criticalWeight > 0)
    .filter(({ spec }) => !spec.isAdvanced || chassis.handling.advancedDamage)
    .map((unit) => ({ unit, weight: unit.spec.criticalWeight }));
  if (exposed.length === 0) return;
  const { unit } = draw(chassis.random, exposed);
  unit.wear = Math.max(unit.wear, Math.min(unit.spec.criticalCap, unit.wear + amount));
  chassis.signals.mustSave = true;
}

function applyHit({ blueprint, zones }: Chassis, { zone, amount, damageType }: Hit): void {
  const { scales, leg } = itemAt(blueprint.zones, zone);
  const level = itemAt(zones, zone) + amount * scales[damageType] * (leg ? LEG_SCALE : 1);
  // To the wire's precision, so that every host agrees on whether the zone is destroyed.
  zones[zone] = Math.min(1, Math.round(level * 1000) / 1000);
}

/** The zones, of those that have a limb to shed, that were destroyed between two conditions. */
function limbsLost(
  { art }: Vehicle,
  before: readonly number[],
  after: readonly number[],
): number[] {
  return art.damage.flatMap(({ lostJoints }, zone) =>
    lostJoints.length > 0 && itemAt(before, zone) < 1 && itemAt(after, zone) >= 1 ? zone : [],
  );
}
