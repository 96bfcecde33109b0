// A pilot's career: their totals, rank, achievements and missions, and what one mission did for it.
import { z } from 'zod';
import { INSIGNIA, MEASURES, type Rank } from '../content/careers';
import { idSchema, instantSchema } from './common';

const rankSchema = z.object({
  title: z.string(),
  renown: z.number(),
  insignia: z.object({ shape: z.enum(INSIGNIA), marks: z.number() }).nullable(),
}) satisfies z.ZodType<Rank>;

/** Where a pilot stands on the ladder. */
const rungSchema = z.object({
  renown: z.number(),
  rank: rankSchema,
  /** Null at the top. */
  next: rankSchema.nullable(),
});
export type Rung = z.infer<typeof rungSchema>;

/** From 0 to 1: how much of the way to the next rank has been made. */
export function progressOf({ renown, rank, next }: Rung): number {
  return next ? (renown - rank.renown) / (next.renown - rank.renown) : 1;
}

/** The mission in which something was done. */
const occasionSchema = z.object({ missionId: idSchema, at: instantSchema });
export type Occasion = z.infer<typeof occasionSchema>;

const achievementStateSchema = z.object({
  name: z.string(),
  title: z.string(),
  description: z.string(),
  measure: z.enum(MEASURES),
  goal: z.number(),
  /** How far the pilot has come, up to the goal. */
  reached: z.number(),
  earned: occasionSchema.nullable(),
});
export type AchievementState = z.infer<typeof achievementStateSchema>;

const bestSchema = occasionSchema.extend({ value: z.number() });

/** All of it is of the missions that count. */
export const careerSchema = rungSchema.extend({
  pilotId: idSchema,
  callsign: z.string(),
  guest: z.boolean(),
  /** The logbook is behind the results, and some of this is about to change. */
  isCounting: z.boolean(),
  firstFlownAt: instantSchema.nullable(),
  missions: z.number(),
  wins: z.number(),
  kills: z.number(),
  deaths: z.number(),
  /** From 0 to 1. Null until they have fired. */
  accuracy: z.number().nullable(),
  rating: z.number().nullable(),
  /** The one that they have flown most. */
  favouriteMech: z.object({ vehicle: z.string(), missions: z.number() }).nullable(),
  /** The pilot who has destroyed them most often, and how often they have done the same in return. */
  nemesis: z
    .object({ pilotId: idSchema, callsign: z.string(), losses: z.number(), kills: z.number() })
    .nullable(),
  /** The highest that each measure has been, and when it first was. One that is still 0 is left out. */
  bests: z.partialRecord(z.enum(MEASURES), bestSchema),
  /** After each mission, oldest first. A long career is sampled. `missions` counts from 1. */
  ratings: z.array(z.object({ missions: z.number(), at: instantSchema, rating: z.number() })),
  /** The renown that each of these earns. */
  worth: z.object({ mission: z.number(), kill: z.number(), win: z.number() }),
  /** Every rank, lowest first. The first is held from the start, and so is never reached. */
  ladder: z.array(rankSchema.extend({ reached: occasionSchema.nullable() })),
  achievements: z.array(achievementStateSchema),
});
export type PilotCareer = z.infer<typeof careerSchema>;

const ratingChangeSchema = z.object({ value: z.number(), change: z.number() });
export type RatingChange = z.infer<typeof ratingChangeSchema>;

/** A finished mission that a pilot flew, whether or not it counts. */
export const careerMissionSchema = z.object({
  missionId: idSchema,
  endedAt: instantSchema,
  map: z.string(),
  scenario: z.string(),
  /** As they flew it. */
  callsign: z.string(),
  vehicle: z.string(),
  place: z.number(),
  /** How many flew, bots included. */
  field: z.number(),
  score: z.number(),
  kills: z.number(),
  deaths: z.number(),
  isWin: z.boolean(),
  isVoid: z.boolean(),
  /** Null for a mission that does not count. */
  rating: ratingChangeSchema.nullable(),
  /** False once its spool has been pruned or lost. */
  hasReplay: z.boolean(),
});
export type CareerMission = z.infer<typeof careerMissionSchema>;

export const promotionSchema = z.object({ callsign: z.string(), rank: rankSchema });
export type Promotion = z.infer<typeof promotionSchema>;

/** A pilot's career as one mission left it, however much they have flown since. */
export const careerNewsSchema = rungSchema.extend({
  callsign: z.string(),
  missions: z.number(),
  isPromoted: z.boolean(),
  rating: ratingChangeSchema,
  /** The titles of those that this mission earned. */
  achievements: z.array(z.string()),
});
export type CareerNews = z.infer<typeof careerNewsSchema>;
