// What every weapon has: a muzzle, a trigger, a range, and a view that arms it.
import { itemAt, readColor, REAR_SITES, type PageReader, type Vehicle } from '@podbay/formats';
import { along, type Ray } from '../../maths';
import { aimOf } from '../aim';
import type { Chassis, Moment } from '../chassis';
import type { Unit } from '../unit';
import { nameOf, titleOf } from './fittings';
import type { Attributes, Commands, Weapon } from './subsystem';

export const TRIGGERS = 3;
export const OUTAGES = ['destroyed', 'overheated', 'unpowered', 'cooling'] as const;

type Ballistics = Pick<Weapon, 'family' | 'damage' | 'cycleSeconds' | 'damageType' | 'shotSpeed'>;

export function readWeapon(
  page: PageReader,
  { skeleton }: Vehicle,
  ballistics: Ballistics,
): Weapon {
  const site = page.get('site').indexIn(skeleton);
  return {
    name: nameOf(page),
    title: titleOf(page),
    site,
    facesRear: REAR_SITES.includes(itemAt(skeleton, site).name),
    trigger: page.get('trigger').integer({ min: 1, max: TRIGGERS }) - 1,
    range: page.get('range').positive(),
    color: readColor(page.get('color')),
    blastMetres: page.get('blast').positive(),
    ...ballistics,
  };
}

export class Mount {
  readonly index: number;

  /** `memory` is the weapon's own, which holds the trigger that the pilot has put it on. */
  constructor(
    private readonly weapon: Weapon,
    private readonly chassis: Chassis,
    private readonly unit: Unit,
    private readonly memory: { trigger: number },
  ) {
    this.index = chassis.blueprint.weapons.indexOf(weapon);
  }

  get range(): number {
    return this.weapon.range * (1 - this.unit.sink.load);
  }

  get isArmed(): boolean {
    return this.chassis.body.look === (this.weapon.facesRear ? 'behind' : 'forward');
  }

  /** Why it cannot fire however loaded it is, if there is a reason. */
  get outage(): (typeof OUTAGES)[number] | null {
    const { unit, chassis } = this;
    if (unit.isDestroyed) return 'destroyed';
    if (unit.sink.state === 'failed') return 'overheated';
    if (unit.fitness === 'failed') return 'unpowered';
    return chassis.handling.heat === 'managed' && unit.sink.state === 'degraded' ? 'cooling' : null;
  }

  get isCalledOn(): boolean {
    return this.isArmed && this.chassis.demands.triggers[this.memory.trigger] === true;
  }

  aim(): Ray {
    return aimOf(this.chassis, this.weapon.shotSpeed);
  }

  announce(
    { tick, announce }: Moment,
    ray: Ray,
    metres: number,
    struck: 'nothing' | 'ground' | 'mech' | 'flying',
  ): void {
    const { x, y, z } = along(ray, metres);
    announce({ kind: 'fire', tick, seat: this.chassis.seat, weapon: this.index, x, y, z, struck });
  }

  /** Sends one round down the boresight. */
  shoot(moment: Moment, damage: number): void {
    const ray = this.aim();
    const { origin: position, direction } = ray;
    const { range, index: weapon } = this;
    this.announce(moment, ray, range, 'flying');
    moment.launch({
      weapon,
      position,
      direction,
      speed: this.weapon.shotSpeed,
      metresLeft: range,
      damage,
    });
  }

  commands(): Commands {
    const { memory } = this;
    return {
      trigger(trigger = (memory.trigger + 1) % TRIGGERS) {
        if (Number.isInteger(trigger) && trigger >= 0 && trigger < TRIGGERS)
          memory.trigger = trigger;
      },
    };
  }

  attributes(): Attributes {
    return {
      armed: () => this.isArmed,
      range: () => this.range,
      trigger: () => this.memory.trigger,
    };
  }
}
