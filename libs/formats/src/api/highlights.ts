// What a lobby screen has to show between its own missions.
import { z } from 'zod';
import { idSchema, instantSchema } from './common';

export const HIGHLIGHT_KINDS = ['kill', 'objective', 'limb', 'hit', 'survival'] as const;

/** A few seconds of a mission that are worth seeing again. */
export const highlightSchema = z.object({
  kind: z.enum(HIGHLIGHT_KINDS),
  /** How good it is, from 0 to about 20. Those of different missions can be compared. */
  weight: z.number(),
  /** The moment itself, and the span around it. */
  tick: z.number(),
  fromTick: z.number(),
  untilTick: z.number(),
  /** The pilot whose moment it is, and the one at whose cost it came. */
  seat: z.int(),
  victim: z.int().nullable(),
  /** Such as "Viper destroys Ghost". */
  words: z.string(),
  /** What sets it apart, such as "First blood". */
  accolade: z.string().nullable(),
});
export type Highlight = z.infer<typeof highlightSchema>;

/** What a lobby's reel is cut from: the best of one stored mission, in order. */
export const reelListingSchema = z.object({
  missionId: idSchema,
  endedAt: instantSchema,
  isToday: z.boolean(),
  highlights: z.array(highlightSchema),
});
export type ReelListing = z.infer<typeof reelListingSchema>;

export const flyingBaySchema = z.object({ missionId: idSchema, bayName: z.string() });
export type FlyingBay = z.infer<typeof flyingBaySchema>;

/** A mission that is yet to launch. */
export const nextFlightSchema = z.object({
  missionId: idSchema,
  bayName: z.string(),
  /** What the desk calls the group. */
  title: z.string().nullable(),
  /** Of its human pilots, or of its bots when it has no others. */
  callsigns: z.array(z.string()),
  /** The estimated launch. Null while the mission needs the operator. */
  startsAt: instantSchema.nullable(),
  /** The same for the screen, by the venue's clock: "Boarding", "In 4 min", "14:35" or "Soon". */
  when: z.string(),
});
export type NextFlight = z.infer<typeof nextFlightSchema>;

/** The same with where each of them sits. */
export const queuedFlightSchema = nextFlightSchema.omit({ callsigns: true }).extend({
  /** The pod is given by its name, and is null for a bot or an address that no station has. */
  pilots: z.array(z.object({ callsign: z.string(), pod: z.string().nullable() })),
  isBoarding: z.boolean(),
  /** Null while the mission needs the operator. */
  waitMinutes: z.int().nullable(),
});
export type QueuedFlight = z.infer<typeof queuedFlightSchema>;

export const lobbySchema = z.object({
  /** The venue's missions in flight, without the caller's own. The one with longest to go is first. */
  flying: z.array(flyingBaySchema),
  /** Today's, newest first. Until it has some, they are of the last missions before it. */
  reels: z.array(reelListingSchema),
  /** Soonest first. */
  next: z.array(nextFlightSchema),
  timeZone: z.string(),
});
export type Lobby = z.infer<typeof lobbySchema>;
