// Finds a mech's systems by their class, so that no gauge needs to know a mech by name.
import { clamp, type AttributeValue, type Blueprint, type Weapon } from '@podbay/sim';

export type Attributes = Readonly<Record<string, AttributeValue>>;

export interface LoopReading {
  kelvins: number;
  /** From 0 when cold to 1 when it fails. */
  share: number;
  /** The worst of it and of all that it cools. */
  state: 'normal' | 'degraded' | 'failed';
  valve: number;
  isLeaking: boolean;
}

export interface WeaponReading {
  weapon: Weapon;
  /** From 0 to 2. */
  trigger: number;
  charge: number;
  isArmed: boolean;
  /** Null for a weapon that needs no ammunition. */
  rounds: number | null;
  /** Why it will not fire, when that is more than its reloading. */
  outage: string | null;
}

const COLD_KELVINS = 300;
const OUTAGES: Record<string, string> = {
  destroyed: 'LOST',
  overheated: 'TOO HOT',
  cooling: 'COOLING',
  unpowered: 'NO POWER',
  jammed: 'JAMMED',
  empty: 'EMPTY',
};

export function loopsOf({ parts }: Blueprint, attributes: Attributes): LoopReading[] {
  return parts.flatMap(({ name, className, unit }) => {
    if (!unit || className !== 'Condenser') return [];
    const kelvins = Number(attributes[`${name}.temperature`] ?? COLD_KELVINS);
    const states = parts
      .filter((part) => part.name === name || part.unit?.link === name)
      .map((part) => attributes[`${part.name}.heatState`]);
    return {
      kelvins,
      share: clamp((kelvins - COLD_KELVINS) / (unit.sink.failedAt - COLD_KELVINS), 0, 1),
      state: (['failed', 'degraded'] as const).find((state) => states.includes(state)) ?? 'normal',
      valve: Number(attributes[`${name}.valve`]),
      isLeaking: attributes[`${name}.leaking`] === true,
    };
  });
}

export function weaponsOf({ weapons }: Blueprint, attributes: Attributes): WeaponReading[] {
  return weapons.map((weapon) => {
    const read = (name: string): AttributeValue | undefined => attributes[`${weapon.name}.${name}`];
    const rounds = read('rounds');
    return {
      weapon,
      trigger: Number(read('trigger')),
      charge: Number(read('charge')),
      isArmed: read('armed') === true,
      rounds: rounds === undefined ? null : Number(rounds),
      outage: OUTAGES[String(read('state'))] ?? null,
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
