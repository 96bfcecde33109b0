// A laser or a PPC: it loads, waits loaded, and fires a beam that strikes at once.
import { itemAt, readColor, type Look } from '@podbay/formats';
import { along } from '../../maths';
import { SECONDS_PER_TICK, toTicks } from '../../time';
import { aimOf } from '../aim';
import { isDestroyed, type Chassis, type Moment } from '../chassis';
import { trace } from '../sight';
import type { SubsystemClass, Weapon } from './subsystem';

export const BEAM_TICKS = toTicks(0.2);
const REAR_PORTS = ['sitelbgunport', 'siterbgunport'];

export const emitter: SubsystemClass = (page, { skeleton, zones }) => {
  const site = page.get('site').indexIn(skeleton);
  const zone = page.get('zone').indexIn(zones);
  const rechargeSeconds = page.get('rechargeSeconds').positive();
  const weapon: Weapon = {
    name: page.spelledLabel,
    title: page.get('title').text,
    site,
    facesRear: REAR_PORTS.includes(itemAt(skeleton, site).name),
    trigger: page.get('trigger').integer({ min: 1, max: 3 }) - 1,
    range: page.get('range').positive(),
    damage: page.get('damage').positive(),
    damageType: page.get('damageType').choice(['laser', 'energy']),
    color: readColor(page.get('color')),
  };

  return {
    weapon,
    build(chassis) {
      const memory = { charge: 1 };
      let beamTicks = 0;
      const isArmed = (): boolean => chassis.body.look === armingLook(weapon);
      const state = (): string => {
        if (isDestroyed(chassis, zone)) return 'destroyed';
        if (beamTicks > 0) return 'firing';
        return memory.charge < 1 ? 'loading' : 'loaded';
      };

      return {
        memory,
        tick(moment) {
          if (state() === 'loaded' && isArmed() && chassis.demands.triggers[weapon.trigger]) {
            fire(weapon, chassis, moment);
            memory.charge = 0;
            beamTicks = BEAM_TICKS;
          } else if (beamTicks > 0) {
            beamTicks--;
          } else {
            memory.charge = Math.min(1, memory.charge + SECONDS_PER_TICK / rechargeSeconds);
          }
        },
        attributes: {
          state,
          armed: isArmed,
          charge: () => memory.charge,
          range: () => weapon.range,
        },
      };
    },
  };
};

function armingLook({ facesRear }: Weapon): Look {
  return facesRear ? 'behind' : 'forward';
}

function fire(weapon: Weapon, chassis: Chassis, moment: Moment): void {
  const { range, damage: amount, damageType } = weapon;
  const index = chassis.blueprint.weapons.indexOf(weapon);
  const ray = aimOf(chassis, moment);
  const { distance, mech } = trace(ray, range, moment);
  const missed = distance < range ? 'ground' : 'nothing';

  moment.announce({
    kind: 'fire',
    tick: moment.tick,
    seat: chassis.seat.index,
    weapon: index,
    ...along(ray, distance),
    struck: mech ? 'mech' : missed,
  });
  if (mech) moment.claim(mech.presence, { weapon: index, zone: mech.zone, amount, damageType });
}
