// Weapons that fire what a bin feeds them: cannons, and missile launchers.
import { itemAt, type PageReader, type Vehicle } from '@podbay/formats';
import { add, aimedRay, turned } from '../../maths';
import { between } from '../../random';
import { toTicks } from '../../time';
import type { Chassis, Feed, Moment } from '../chassis';
import { segmentPosition } from '../skeleton';
import { readUnit, refer } from './fittings';
import { Mount, OUTAGES, readWeapon } from './mount';
import { oneOf, type Design, type SubsystemClass, type Weapon } from './subsystem';

const STATES = ['ready', 'recoiling', 'jammed', 'empty', ...OUTAGES] as const;
type State = (typeof STATES)[number];

/** A weapon that is hot or damaged jams this much more often. */
const DEGRADED_JAMS = 4;
export const MAX_SALVO = 20;

interface Loading extends Pick<Weapon, 'family' | 'damageType' | 'shotSpeed'> {
  fire(mount: Mount, moment: Moment, weapon: Weapon, chassis: Chassis): void;
}

export const cannon: SubsystemClass = (page, vehicle) =>
  breechLoaded(page, vehicle, {
    family: 'cannon',
    damageType: 'ballistic',
    shotSpeed: page.get('speed').number({ min: 50, max: 3000 }),
    fire: (mount, moment, { damage }) => mount.shoot(moment, damage),
  });

export const missileLauncher: SubsystemClass = (page, vehicle) => {
  const salvo = page.get('salvo').integer({ min: 1, max: MAX_SALVO });
  const speed = page.get('speed').number({ min: 20, max: 1000 });
  const spread = page.get('spread').degrees({ min: 0, max: 45 });
  const loft = page.optional('loft')?.degrees({ min: 0, max: 45 }) ?? 0;
  const motor = {
    thrust: page.get('thrust').number({ min: 0, max: 400 }),
    burnSeconds: page.get('burnSeconds').number({ min: 0, max: 5 }),
    turnRate: page.get('turnRate').degrees({ min: 0 }),
    splashMetres: page.get('splash').positive(),
  };
  const muzzle = segmentPosition(vehicle, page.get('site').indexIn(vehicle.skeleton));

  return breechLoaded(page, vehicle, {
    family: 'missile',
    damageType: 'explosive',
    shotSpeed: speed,
    fire(mount, moment, { damage }, { body, signals, random }) {
      const ray = mount.aim();
      const { x, y, z } = ray.direction;
      const position = add(body, turned(muzzle, body.heading + body.twist));
      const stray = (): number => between(random, -spread, spread);
      mount.announce(moment, ray, mount.range, 'flying');

      for (let count = 0; count < salvo; count++) {
        // With a lock they can be thrown high, since the seeker will bring them down again.
        const pitch = Math.asin(y) + stray() / 2 + (signals.lock === null ? 0 : loft);
        const { direction } = aimedRay(position, Math.atan2(-x, -z) + stray(), pitch);
        const missile = { target: signals.lock, ...motor };
        moment.launch({
          weapon: mount.index,
          position,
          direction,
          speed,
          metresLeft: mount.range,
          damage: damage / salvo,
          missile,
        });
      }
    },
  });
};

function breechLoaded(page: PageReader, vehicle: Vehicle, { fire, ...kind }: Loading): Design {
  const bin = refer(page.get('bin'), vehicle, 'AmmoBin');
  const cycleSeconds = page.get('recoilSeconds').number({ min: 0.1 });
  const heat = page.get('heat').number({ min: 0 });
  const jamChance = page.get('jamChance').number({ min: 0, max: 1 });
  const weapon = readWeapon(page, vehicle, {
    ...kind,
    cycleSeconds,
    damage: page.get('damage').positive(),
  });
  const recoilTicks = toTicks(cycleSeconds);

  return {
    unit: readUnit(page, vehicle),
    weapon,
    bin,
    build(chassis, unit) {
      const memory = { trigger: weapon.trigger, recoilTicks: 0, isJammed: 0 };
      const mount = new Mount(weapon, chassis, unit, memory);
      // Its bin may be built after it.
      let found: Feed | undefined;
      const feed = (): Feed => (found ??= itemAt(chassis.feeds, bin));

      const breech = (): State => {
        if (memory.isJammed) return 'jammed';
        if (feed().rounds === 0) return 'empty';
        return memory.recoilTicks > 0 || !feed().isReady ? 'recoiling' : 'ready';
      };
      const state = (): State => mount.outage ?? breech();

      return {
        memory,
        tick(moment) {
          if (memory.recoilTicks > 0) memory.recoilTicks--;
          if (!mount.isCalledOn || state() !== 'ready') return;
          feed().take();
          const chance = jamChance * (unit.fitness === 'degraded' ? DEGRADED_JAMS : 1);
          if (chassis.handling.criticals && chassis.random() < chance)
            return void (memory.isJammed = 1);
          fire(mount, moment, weapon, chassis);
          unit.makeHeat(heat);
          memory.recoilTicks = recoilTicks;
        },
        commands: {
          ...mount.commands(),
          /** Ejects the round that is stuck. */
          clearJam: () => memory.isJammed && Object.assign(memory, { isJammed: 0, recoilTicks }),
        },
        faults: () => (memory.isJammed ? ['is jammed'] : []),
        attributes: {
          ...mount.attributes(),
          state: oneOf(STATES, state),
          ready: () => state() === 'ready',
          charge: () =>
            memory.isJammed || feed().rounds === 0 ? 0 : 1 - memory.recoilTicks / recoilTicks,
          rounds: () => feed().rounds,
        },
      };
    },
  };
}
