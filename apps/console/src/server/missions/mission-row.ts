// How missions and their scores are read from the database.
import type { Prisma } from '../database/generated/client';

/** Gives `ScoreRow`s, best first. Nothing in them leads to a pilot's personal details. */
export const SCORE_ROWS = {
  orderBy: [{ rank: 'asc' }, { position: 'asc' }],
  omit: { missionId: true, position: true, pilotId: true, shots: true, hits: true, killsOf: true },
} as const satisfies Prisma.Mission$scoresArgs;

const CREW_ROWS = {
  select: { callsignKey: true, pilot: { select: { id: true, guest: true } } },
} as const;

export const MISSION_ROW = {
  omit: { egg: true, cam: true },
  include: { scores: SCORE_ROWS, crew: CREW_ROWS },
} as const;
export type MissionRow = Prisma.MissionGetPayload<typeof MISSION_ROW>;
