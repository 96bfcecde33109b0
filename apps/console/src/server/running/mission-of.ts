// Reads a stored mission's egg against its content.
import { loadMission, type Mission } from '@podbay/sim';
import type { Edition } from '../content/edition';
import type { Mission as StoredMission } from '../database/generated/client';
import { outlineOf } from '../missions/outline';

/** @throws InputError */
export function missionOf(stored: StoredMission, edition: Edition): Mission {
  const content = edition.filesWith(outlineOf(stored).map, stored.cam);
  return loadMission({ egg: stored.egg, content }, `mission-${stored.id}.egg`);
}
