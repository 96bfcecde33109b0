// `.dzm`: for each damage zone, the materials of its damage states, and what breaks off it.
import { parseNumber, type NotationReader, type Value } from '../notation/reader';
import type { Material, Materials } from './materials';
import type { Skeleton } from './skeleton';
import type { Zone } from './zones';

export interface DamageState {
  /** The damage level from which its material spreads over the zone. */
  fromLevel: number;
  material: Material;
}

export interface DamageLook {
  /** From the least damaged up. */
  states: readonly DamageState[];
  /** The places in the skeleton of the joints that are gone once the zone is destroyed. */
  lostJoints: readonly number[];
  /** The segment that smokes and burns. */
  smokeSite: number;
}

/** In the order of the zones. */
export function readDamageLooks(
  file: NotationReader,
  { zones, skeleton }: { zones: readonly Zone[]; skeleton: Skeleton },
  materials: Materials,
): DamageLook[] {
  return zones.map(({ name }) => {
    const page = file.get(`dzone ${name}`);
    const lost = page.optional('lose');
    page.get('state');
    return {
      states: page
        .all('state')
        .map((state) => readState(state, materials))
        .sort((a, b) => a.fromLevel - b.fromLevel),
      lostJoints: lost?.words().map((joint) => lost.indexIn(skeleton, joint)) ?? [],
      smokeSite: page.get('smoke').indexIn(skeleton),
    };
  });
}

function readState(state: Value, materials: Materials): DamageState {
  const [level = '', material, ...rest] = state.words();
  const fromLevel = parseNumber(level);
  if (!(fromLevel >= 0 && fromLevel <= 1) || !material || rest.length > 0) {
    throw state.expected('a damage level from 0 to 1, then a material');
  }
  return { fromLevel, material: materials.find(state, material) };
}
