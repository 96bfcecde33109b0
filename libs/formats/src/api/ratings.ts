// Ratings, the leaderboard and the recount.
import { z } from 'zod';
import { idSchema, pageQuerySchema } from './common';

/** The rating that is shown for a pilot whom no mission has rated yet. */
export const FIRST_RATING = 1000;
export const LOWEST_RATING = 100;

/** `week` is today and the six days before it. */
export const LEADERBOARD_PERIODS = ['today', 'week', 'all'] as const;
export type LeaderboardPeriod = (typeof LEADERBOARD_PERIODS)[number];

export const leaderboardQuerySchema = pageQuerySchema.extend({
  period: z.enum(LEADERBOARD_PERIODS).default('all'),
});
export type LeaderboardQuery = z.infer<typeof leaderboardQuerySchema>;

/** All of it is of the period, but for the rating. */
export const leaderboardRowSchema = z.object({
  /** Only staff are told it, since only they can open a career. */
  pilotId: idSchema.optional(),
  callsign: z.string(),
  rating: z.number(),
  missions: z.number(),
  wins: z.number(),
  kills: z.number(),
  points: z.number(),
});
export type LeaderboardRow = z.infer<typeof leaderboardRowSchema>;

export const recountSchema = z.object({
  /** Those known to need counting again. Each may lead to more, and at 0 every rating is right. */
  missionsLeft: z.number(),
});
export type Recount = z.infer<typeof recountSchema>;
