// A mission and a world that nobody flies, made up so that the real scene can show a map or a mech.
import {
  writeEgg,
  type AssetCache,
  type AssetSource,
  type ContentFiles,
  type Egg,
  type EggHost,
  type Packet,
} from '@podbay/formats';
import { assembleMission, toTicks, World, type Mission, type Point } from '@podbay/sim';
import type { MapSubject } from './subject';

/** Long after a mech's arrival has faded. */
export const SETTLED_TICK = toTicks(20);
export const SITTER = { seat: 0, life: 1 };

const SCENARIO = 'made-up-sitting';
const SCENARIO_TEXT = `[scenario]
title=Sitting
description=Nothing happens.
returnSeconds=0
protectionSeconds=0`;

/** @throws InputError for a fault in the content. */
export function missionFor(place: MapSubject, hosts: EggHost[], content: ContentFiles): Mission {
  const egg: Egg = { scenario: SCENARIO, ...place, length: 60, hosts, extras: [] };
  const files = { ...content, [`${SCENARIO}.scn`]: SCENARIO_TEXT };
  return assembleMission(egg, { egg: writeEgg(egg), content: files });
}

/** Loads the assets that are drawn, and spares the wire those that are only heard. */
export async function loadLooks(
  { assets }: Mission,
  source: AssetSource,
  cache?: AssetCache,
): Promise<void> {
  const seen = assets.cards.filter(({ kind }) => kind !== 'sound' && kind !== 'bank');
  const hashes = new Set(seen.map(({ sha256 }) => sha256));
  await assets.load(async (sha256) => (hashes.has(sha256) ? source(sha256) : null), cache);
}

/** `since` is what has become of the mech since it dropped. */
export function worldWithMechAt(
  mission: Mission,
  place: Point & { heading: number },
  since: Packet[] = [],
): World {
  const pilot = { tick: 0, ...SITTER };
  const tally = { score: 0, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
  const rulings = { protectedUntilTick: 0, returnTick: 0, killer: null };
  const world = new World(mission);
  world.receive({
    kind: 'snapshot',
    tick: 0,
    roomTick: 0,
    epoch: 0,
    packets: [
      { kind: 'drop', ...pilot, ...place },
      { kind: 'standing', status: 'active', ...pilot, ...tally, ...rulings },
      ...since,
    ],
  });
  return world;
}
