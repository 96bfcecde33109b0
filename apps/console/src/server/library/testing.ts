// For the library's tests: spools, and missions that were flown at any time in the past.
import { readSpool, writeSpool, type SpoolId, type SpoolList } from '@podbay/formats';
import { Playback, spoolInfo, type Mission } from '@podbay/sim';
import { simulate } from '@podbay/station';
import type { Prisma } from '../database/generated/client';
import { drawOutline } from '../missions/outline';
import { inDatabase } from '../pilots/testing';
import { drawCard } from '../spools/cards';
import type { TestConsole } from '../testing/test-console';

export const DAY_MS = 24 * 3_600_000;

export async function spoolOf(mission: Mission): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await writeSpool(simulate(mission)));
}

/** Stores a mission as finishing it would have, and gives its id. */
export function storeFlown(
  venue: TestConsole,
  bytes: Uint8Array<ArrayBuffer>,
  endedAt: Date,
  more: Partial<Prisma.MissionUncheckedCreateInput> = {},
): Promise<number> {
  const playback = new Playback(readSpool(bytes, 'flown.spl'));
  const { mission } = playback;
  const { scores, durationSeconds } = spoolInfo(playback);
  const data = {
    state: 'finished',
    bayId: 1,
    egg: mission.files.egg,
    outline: drawOutline(mission, []),
    rated: true,
    launchedAt: endedAt,
    endedAt,
    durationSeconds,
    scores: { createMany: { data: scores.map((row, position) => ({ ...row, position })) } },
    spool: { create: { bytes } },
    card: { create: drawCard(bytes, { mission, scores, durationSeconds }, endedAt) },
    ...more,
  } as const;
  return inDatabase(venue, async (database) => (await database.mission.create({ data })).id);
}

export async function found(venue: TestConsole, query = ''): Promise<SpoolId[]> {
  return (await venue.must<SpoolList>(`GET spools?${query}`)).items.map(({ id }) => id);
}
