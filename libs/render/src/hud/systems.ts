// Finds a mech's systems by their class, so that the HUD need not know a mech by name.
import type { AttributeValue, Blueprint, Weapon } from '@podbay/sim';
import { remembered } from '../overlay/remembered';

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

/** A name that is put together afresh is slow to look up, and these are read in every frame. */
const namesOf = remembered(({ parts, weapons }: Blueprint) => {
  const ofClass = (wanted: string, attribute: string): string[] =>
    parts.filter(({ className }) => className === wanted).map(({ name }) => `${name}.${attribute}`);
  return {
    temperatures: ofClass('Condenser', 'temperature'),
    bins: ofClass('AmmoBin', 'rounds'),
    thermalSights: ofClass('ThermalSight', 'on'),
    weapons: weapons.map((weapon) => ({
      weapon,
      trigger: `${weapon.name}.trigger`,
      charge: `${weapon.name}.charge`,
      armed: `${weapon.name}.armed`,
      range: `${weapon.name}.range`,
      rounds: `${weapon.name}.rounds`,
      state: `${weapon.name}.state`,
    })),
  };
});

/** Of the hottest loop. */
export function kelvinsOf(blueprint: Blueprint, attributes: Attributes): number {
  const { temperatures } = namesOf(blueprint);
  return Math.max(0, ...temperatures.map((name) => Number(attributes[name] ?? 0)));
}

export function weaponsOf(blueprint: Blueprint, attributes: Attributes): WeaponReading[] {
  return namesOf(blueprint).weapons.map((names) => {
    const rounds = attributes[names.rounds];
    const state = attributes[names.state];
    return {
      weapon: names.weapon,
      trigger: Number(attributes[names.trigger]),
      charge: Number(attributes[names.charge]),
      isArmed: attributes[names.armed] === true,
      range: Number(attributes[names.range]),
      rounds: rounds === undefined ? null : Number(rounds),
      outage: OUTAGES.find((outage) => outage === state) ?? null,
    };
  });
}

/** It counts bins, since two weapons may share one. */
export function ammunitionOf(blueprint: Blueprint, attributes: Attributes): number {
  return namesOf(blueprint).bins.reduce((sum, name) => sum + Number(attributes[name] ?? 0), 0);
}

export function seesByHeat(blueprint: Blueprint, attributes: Attributes): boolean {
  return namesOf(blueprint).thermalSights.some((name) => attributes[name]);
}
