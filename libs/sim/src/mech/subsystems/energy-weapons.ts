// Weapons that charge from a generator: emitters, which are lasers and PPCs, and the Gauss rifle.
import { itemAt, type PageReader, type Vehicle } from '@podbay/formats';
import { SECONDS_PER_TICK, toTicks } from '../../time';
import type { Chassis, Feed, Moment } from '../chassis';
import { trace } from '../sight';
import { readUnit, refer } from './fittings';
import { Mount, OUTAGES, readWeapon } from './mount';
import { powerOf, seekGauges, seekKeys } from './seek';
import { oneOf, type Design, type SubsystemClass, type Weapon } from './subsystem';

const STATES = ['loading', 'loaded', 'firing', 'empty', ...OUTAGES] as const;
type State = (typeof STATES)[number];

export const BEAM_TICKS = toTicks(0.2);

interface Discharge extends Pick<Weapon, 'family' | 'damageType' | 'shotSpeed'> {
  /** The bin that it takes a slug from, if it throws one. */
  feedOf?(chassis: Chassis): Feed;
  fire(mount: Mount, moment: Moment, damage: number): void;
}

export const emitter: SubsystemClass = (page, vehicle) => {
  const family = page.get('family').choice(['laser', 'ppc']);
  const damageType = family === 'laser' ? 'laser' : 'energy';
  return charged(page, vehicle, {
    family,
    damageType,
    shotSpeed: Infinity,
    fire(mount, moment, amount) {
      const [ray, range] = [mount.aim(), mount.range];
      const { distance, mech } = trace(ray, range, moment);
      const missed = distance < range ? 'ground' : 'nothing';
      mount.announce(moment, ray, distance, mech ? 'mech' : missed);
      if (mech)
        moment.claim(mech.presence, { weapon: mount.index, zone: mech.zone, amount, damageType });
    },
  });
};

export const gaussRifle: SubsystemClass = (page, vehicle) => {
  const bin = refer(page.get('bin'), vehicle, 'AmmoBin');
  const design = charged(page, vehicle, {
    family: 'gauss',
    damageType: 'ballistic',
    shotSpeed: page.get('speed').number({ min: 50, max: 3000 }),
    feedOf: ({ feeds }) => itemAt(feeds, bin),
    fire: (mount, moment, damage) => mount.shoot(moment, damage),
  });
  return { ...design, bin };
};

function charged(page: PageReader, vehicle: Vehicle, { feedOf, fire, ...kind }: Discharge): Design {
  const spec = readUnit(page, vehicle, { powered: true });
  const ratedVolts = spec.power?.volts ?? 0;
  const current = page.get('current').positive();
  const cycleSeconds = page.get('chargeSeconds').positive();
  const coefficient = page.get('coefficient').positive();
  const damageFraction = page.get('damageFraction').number({ min: 0.01, max: 1 });
  const energyAt = (level: number): number => 0.5 * level ** 2 * coefficient;
  const weapon = readWeapon(page, vehicle, {
    ...kind,
    cycleSeconds,
    damage: energyAt(ratedVolts) * damageFraction,
  });

  return {
    unit: spec,
    weapon,
    build(chassis, unit) {
      const memory = { trigger: weapon.trigger, level: ratedVolts };
      const mount = new Mount(weapon, chassis, unit, memory);
      const power = powerOf(unit);
      let firingTicks = 0;

      const state = (): State => {
        if (firingTicks > 0) return 'firing';
        const feed = feedOf?.(chassis);
        const isLoaded = memory.level >= power.volts && feed?.isReady !== false;
        const charging = isLoaded ? 'loaded' : 'loading';
        return mount.outage ?? (feed?.rounds === 0 ? 'empty' : charging);
      };

      const discharge = (moment: Moment): void => {
        const energy = energyAt(memory.level);
        feedOf?.(chassis).take();
        fire(mount, moment, energy * damageFraction);
        unit.makeHeat(energy * (1 - damageFraction));
        memory.level = 0;
        firingTicks = BEAM_TICKS;
        chassis.signals.mustSave = true;
      };

      return {
        memory,
        tick(moment) {
          if (firingTicks > 0) return void firingTicks--;
          if (mount.isCalledOn && state() === 'loaded') return discharge(moment);
          if (memory.level >= power.volts || unit.output === 0) return;
          const share = power.draw(current) * (1 - unit.damage / 2);
          memory.level = Math.min(
            power.volts,
            memory.level + (ratedVolts / cycleSeconds) * share * SECONDS_PER_TICK,
          );
        },
        commands: { ...mount.commands(), ...seekKeys(power, chassis.handling) },
        attributes: {
          ...mount.attributes(),
          ...seekGauges(power),
          ...(feedOf && { rounds: () => feedOf(chassis).rounds }),
          state: oneOf(STATES, state),
          ready: () => state() === 'loaded',
          charge: () => Math.min(1, memory.level / (power.volts || power.seekVolts)),
        },
      };
    },
  };
}
