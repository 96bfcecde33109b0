// League nights: a party with points by place, tie-breaks and a seeded final.
import { z } from 'zod';
import { MAX_PILOTS } from '../egg/egg';
import { idSchema } from './common';
import { groupPilotSchema } from './groups';
import { missionSchema } from './missions';
import { partyInputSchema, partySummarySchema } from './parties';

export const DEFAULT_PLACE_POINTS = [10, 8, 6, 5, 4, 3, 2, 1];
export const DEFAULT_FINALISTS = 4;
export const MAX_PLACE_POINTS = 1000;

const POINTS_FAULT = `points are whole numbers from 0 to ${MAX_PLACE_POINTS}`;

export const placePointsSchema = z
  .array(
    z
      .number(POINTS_FAULT)
      .int(POINTS_FAULT)
      .min(0, POINTS_FAULT)
      .max(MAX_PLACE_POINTS, POINTS_FAULT),
  )
  .min(1, 'give the points for first place at least')
  .max(MAX_PILOTS, `a heat has at most ${MAX_PILOTS} places`)
  .refine(
    (points) => points.every((worth, place) => worth <= (points[place - 1] ?? worth)),
    'no place can be worth more than the one above it',
  );

export const leagueRulesSchema = z.object({
  flightsEach: partyInputSchema.shape.flightsEach,
  /** For each place in a heat, first place first. A place beyond them gets none. */
  points: placePointsSchema,
  /** 0 for no final. It takes fewer when there are fewer pods, or pilots. */
  finalists: z
    .number()
    .int()
    .min(0)
    .max(MAX_PILOTS)
    .refine((count) => count !== 1, 'a final needs at least two pilots, or 0 for none'),
  /** The final joins the queue by itself, once everyone has had their flights. */
  autoFinal: z.boolean(),
});
export type LeagueRules = z.infer<typeof leagueRulesSchema>;

export const leagueChangesSchema = leagueRulesSchema
  .extend({ bayIds: partyInputSchema.shape.bayIds })
  .partial();
export type LeagueChanges = z.infer<typeof leagueChangesSchema>;

/** A pilot of the roster flies under their own callsign. */
export const leagueEntrySchema = groupPilotSchema.omit({ team: true });
export type LeagueEntry = z.infer<typeof leagueEntrySchema>;

export const leagueInputSchema = partyInputSchema.extend({
  pilots: z
    .array(leagueEntrySchema)
    .min(2, 'a league night needs at least two pilots')
    .max(MAX_PILOTS, `a league night has at most ${MAX_PILOTS} pilots`),
  points: placePointsSchema.default(DEFAULT_PLACE_POINTS),
  finalists: leagueRulesSchema.shape.finalists.default(DEFAULT_FINALISTS),
  autoFinal: z.boolean().default(true),
  /** A callsign with no `pilotId` is the roster's pilot of that callsign, if there is one. */
  fromRoster: z.boolean().default(false),
});
export type LeagueInput = z.infer<typeof leagueInputSchema>;

/** Who is in a night, and where it flies. */
export interface LeagueField {
  pilots: number;
  /** The most that one heat can hold. */
  pods: number;
  /** How many heats could fly at once. */
  bays: number;
}

/** A field with fewer heats than bays leaves the other bays free. */
export function leagueBays({ pilots, pods, bays }: LeagueField): number {
  return Math.min(bays, Math.ceil(pilots / pods));
}

/**
 * The even heats that give each pilot the flights that they are owed. They are as few as can be,
 * except that a field too large to fly all at once has half of it at rest.
 */
export function leagueHeatSizes(owed: number[], field: LeagueField): number[] {
  const { pilots, pods } = field;
  const seats = owed.reduce((sum, flights) => sum + flights, 0);
  const bays = leagueBays(field);
  const heatsEachRound = pilots > pods * bays ? 2 * bays : bays;
  const forRest = Math.min(Math.round((seats * heatsEachRound) / pilots), Math.floor(seats / 2));
  const heats = Math.max(Math.ceil(seats / pods), forRest, ...owed);
  const seatedBefore = (heat: number): number => Math.ceil((heat * seats) / heats);
  return Array.from({ length: heats }, (_, heat) => seatedBefore(heat + 1) - seatedBefore(heat));
}

/** In the order that they are tried, among pilots who are level on points. */
export const TIE_BREAKS = ['wins', 'headToHead', 'score', 'kills', 'lot'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export const TIE_BREAK_WORDS: Record<TieBreak, string> = {
  wins: 'most wins',
  headToHead: 'head to head',
  score: 'total score',
  kills: 'most kills',
  lot: 'drawn lot',
};

export const LEAGUE_STAGES = ['heats', 'final', 'finished'] as const;
export type LeagueStage = (typeof LEAGUE_STAGES)[number];

export const leagueStandingSchema = z.object({
  pilotId: idSchema,
  callsign: z.string(),
  guest: z.boolean(),
  /** Never shared, and null until they have flown. Once the final is flown, its order comes first. */
  rank: z.number().nullable(),
  points: z.number(),
  /** Those that count, in the order that they were flown. */
  flights: z.array(z.object({ missionId: idSchema, place: z.number(), points: z.number() })),
  wins: z.number(),
  score: z.number(),
  kills: z.number(),
  /** What put them ahead of the next pilot in the heats, when the two are level on points. */
  aheadOn: z.enum(TIE_BREAKS).nullable(),
  /** Their seed in the final, or the one that they would have now. */
  seed: z.number().nullable(),
  finalPlace: z.number().nullable(),
  /** A no-show. */
  isOut: z.boolean(),
});
export type LeagueStanding = z.infer<typeof leagueStandingSchema>;

export const leagueSummarySchema = partySummarySchema.extend({
  stage: z.enum(LEAGUE_STAGES),
  champion: z.string().nullable(),
});
export type LeagueSummary = z.infer<typeof leagueSummarySchema>;

/** What the night needs of the operator, and the route that sees to it. */
export const leagueSnagSchema = z.object({
  message: z.string(),
  remedy: z.enum(['replan', 'final']),
});
export type LeagueSnag = z.infer<typeof leagueSnagSchema>;

export const leagueSchema = leagueSummarySchema.extend({
  ...leagueRulesSchema.shape,
  /** The operator ended it early. */
  isClosed: z.boolean(),
  /** In the order that they fly, with those that were aborted or are void. */
  heats: z.array(missionSchema),
  /** Null until it is queued, and again if it is aborted or void. */
  final: missionSchema.nullable(),
  /** Best first. */
  standings: z.array(leagueStandingSchema),
  snag: leagueSnagSchema.nullable(),
});
export type League = z.infer<typeof leagueSchema>;

/** A night as the public sees it. */
export const leagueTableSchema = leagueSummarySchema
  .pick({ id: true, name: true, stage: true, heatsFlown: true, heatsLeft: true })
  .extend({
    standings: z.array(
      leagueStandingSchema
        .pick({ rank: true, callsign: true, points: true })
        .extend({ flown: z.number(), isFinalist: z.boolean() }),
    ),
  });
export type LeagueTable = z.infer<typeof leagueTableSchema>;
