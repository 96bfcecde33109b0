// Finds a mech's systems by their class, so that the HUD need not know a mech by name.
import type { AttributeValue, Blueprint, Weapon } from '@podbay/sim';

export type Attributes = Readonly<Record<string, AttributeValue>>;

export interface WeaponReading {
  weapon: Weapon;
  /** From 0 to 2. */
  trigger: number;
  charge: number;
  isArmed: boolean;
  /** What its heat leaves of its rated range. */
  range: number;
  /** Null for a weapon that needs no ammunition. */
  rounds: number | null;
  /** Why it will not fire, when that is more than its reloading. */
  outage: Outage | null;
}

const OUTAGES = ['destroyed', 'overheated', 'cooling', 'unpowered', 'jammed', 'empty'] as const;
export type Outage = (typeof OUTAGES)[number];

/** Of the hottest loop. */
export function kelvinsOf({ parts }: Blueprint, attributes: Attributes): number {
  const loops = parts.filter(({ className }) => className === 'Condenser');
  return Math.max(0, ...loops.map(({ name }) => Number(attributes[`${name}.temperature`] ?? 0)));
}

export function weaponsOf({ weapons }: Blueprint, attributes: Attributes): WeaponReading[] {
  return weapons.map((weapon) => {
    const read = (name: string): AttributeValue | undefined => attributes[`${weapon.name}.${name}`];
    const [rounds, state] = [read('rounds'), read('state')];
    return {
      weapon,
      trigger: Number(read('trigger')),
      charge: Number(read('charge')),
      isArmed: read('armed') === true,
      range: Number(read('range')),
      rounds: rounds === undefined ? null : Number(rounds),
      outage: OUTAGES.find((outage) => outage === state) ?? null,
    };
  });
}

/** It counts bins, since two weapons may share one. */
export function ammunitionOf({ parts }: Blueprint, attributes: Attributes): number {
  return parts
    .filter(({ className }) => className === 'AmmoBin')
    .reduce((sum, { name }) => sum + Number(attributes[`${name}.rounds`] ?? 0), 0);
}

export function seesByHeat({ parts }: Blueprint, attributes: Attributes): boolean {
  return parts.some(
    ({ name, className }) => className === 'ThermalSight' && attributes[`${name}.on`],
  );
}
