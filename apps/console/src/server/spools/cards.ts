// A card is what the library knows of a spool without opening it.
import { foldText, type ScoreRow, type SpoolId } from '@podbay/formats';
import type { Mission } from '@podbay/sim';
import { sha256Of } from '../../sha256';
import type { Card, Prisma } from '../database/generated/client';

export interface SpoolFacts {
  mission: Pick<Mission, 'map' | 'scenario' | 'assets'>;
  scores: ScoreRow[];
  durationSeconds: number;
}

export function drawCard(
  bytes: Uint8Array,
  { mission: { map, scenario }, scores, durationSeconds }: SpoolFacts,
  at = new Date(),
): Omit<Card, 'id' | 'missionId' | 'uploadId' | 'isPinned' | 'prunedAt' | 'isDamaged'> {
  return {
    at,
    map: map.name,
    mapTitle: map.title,
    scenario: scenario.name,
    scenarioTitle: scenario.title,
    searchKey: scores.map(({ name }) => foldText(name)).join('\n'),
    durationSeconds,
    sizeBytes: bytes.length,
    sha256: sha256Of(bytes),
    keptFrom: at,
  };
}

/** The rows that keep a spool's assets for as long as it is stored. */
export function assetRowsOf({ assets }: Pick<Mission, 'assets'>): { data: { sha256: string }[] } {
  const hashes = new Set(assets.cards.map(({ sha256 }) => sha256));
  return { data: [...hashes].map((sha256) => ({ sha256 })) };
}

export function uploadIdOf(id: Exclude<SpoolId, number>): number {
  return Number(id.slice(1));
}

export function cardKeyOf(id: SpoolId): Prisma.CardWhereUniqueInput {
  return typeof id === 'number' ? { missionId: id } : { uploadId: uploadIdOf(id) };
}

export function spoolIdOf({ missionId, uploadId }: Pick<Card, 'missionId' | 'uploadId'>): SpoolId {
  return missionId ?? `u${Number(uploadId)}`;
}
