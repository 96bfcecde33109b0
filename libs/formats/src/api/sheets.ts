// Score sheets, their printing, and the replay that each one links to.
import { z } from 'zod';
import { settingsSchema } from './access';
import { careerNewsSchema } from './careers';
import { idSchema, instantSchema } from './common';
import { scoreRowSchema } from './missions';
import { officialResultSchema } from './results';

/** One kind of points. A pilot's lines sum to their score. */
export const scoreLineSchema = z.object({
  /** The referee's reason, or `correction` for an operator's. */
  reason: z.string(),
  label: z.string(),
  points: z.number(),
  /** The awards that make it up, timed by the mission clock. A correction has none. */
  awards: z.array(z.object({ seconds: z.number(), points: z.number() })),
});
export type ScoreLine = z.infer<typeof scoreLineSchema>;

/** One entry of a pilot's story. Each stands alone, so that any may be left out. */
export const storyBeatSchema = z.object({
  seconds: z.number(),
  /** How the pilot fared in it. `aside` is what happened to others. */
  tone: z.enum(['gain', 'loss', 'plain', 'aside']),
  /** Where room is short, the lightest go first. */
  weight: z.number(),
  /** A name is people's own text, and is kept apart so that it can be shown as such. */
  words: z.array(z.union([z.string(), z.object({ name: z.string() })])),
});
export type StoryBeat = z.infer<typeof storyBeatSchema>;

export const pilotSheetSchema = scoreRowSchema.extend({
  seat: z.number(),
  lines: z.array(scoreLineSchema),
  /** Every missile of a salvo is a shot. A hit is a shot that struck a mech or downed a target. */
  weapons: z.array(z.object({ title: z.string(), shots: z.number(), hits: z.number() })),
  /** These two are by the victim's seat. */
  damageTo: z.array(z.number()),
  killsOf: z.array(z.number()),
  /** In the order of the vehicle's zones, over all of the pilot's mechs. */
  zones: z.array(z.object({ damage: z.number(), timesDestroyed: z.number() })),
  /** At even steps from the start to the end. The last has the corrections. */
  scoreOverTime: z.array(z.number()),
  story: z.array(storyBeatSchema),
});
export type PilotSheet = z.infer<typeof pilotSheetSchema>;

/** A mech from in front, in centimetres. X runs right from its middle, and Y down from its top. */
export const mechDrawingSchema = z.object({
  vehicle: z.string(),
  title: z.string(),
  tons: z.number(),
  width: z.number(),
  height: z.number(),
  zones: z.array(z.object({ title: z.string(), x: z.number(), y: z.number() })),
  /** From the back to the front. `points` is as SVG's polygon takes it. */
  plates: z.array(z.object({ zone: z.number().nullable(), points: z.string() })),
});
export type MechDrawing = z.infer<typeof mechDrawingSchema>;

/** What a pilot shows at self check-in to fly as themselves. It is for their own sheet alone. */
const sheetPassSchema = z.object({ callsign: z.string(), code: z.string(), url: z.string() });
export type SheetPass = z.infer<typeof sheetPassSchema>;

export const sheetsSchema = z.object({
  missionId: idSchema,
  title: z.string().nullable(),
  venueName: z.string(),
  timeZone: z.string(),
  paper: settingsSchema.shape.paper,
  endedAt: instantSchema,
  durationSeconds: z.number(),
  mapTitle: z.string(),
  scenarioTitle: z.string(),
  voidReason: z.string().nullable(),
  printedAt: instantSchema.nullable(),
  replayUrl: z.string(),
  /** Why a phone cannot reach that address, if it plainly cannot. */
  replayWarning: z.string().nullable(),
  teams: z.array(z.object({ team: z.string(), score: z.number(), rank: z.number() })),
  /** Best first. */
  pilots: z.array(pilotSheetSchema),
  mechs: z.array(mechDrawingSchema),
  /** Of the pilots for whom the mission counts. Empty if the logbook cannot say in time. */
  careers: z.array(careerNewsSchema),
  /** Empty while self check-in is off. */
  passes: z.array(sheetPassSchema),
});
export type Sheets = z.infer<typeof sheetsSchema>;

export const printingSchema = z.object({
  /** When the caller last saw them printed. If they have been printed since, it is refused. */
  printedAt: instantSchema.nullable().default(null),
});
export type Printing = z.infer<typeof printingSchema>;

export const replayQuerySchema = z.object({
  /** The callsign that the replay opens on. */
  pilot: z.string().max(60).optional(),
});
export type ReplayQuery = z.infer<typeof replayQuerySchema>;

/** What the console adds to a replay that leaves it, and no spool holds. */
export const replayBillingSchema = officialResultSchema.extend({
  venueName: z.string(),
  debriefSeconds: z.number(),
});
export type ReplayBilling = z.infer<typeof replayBillingSchema>;

/** All that the holder of a replay's link is told, besides its spool. */
export const sharedReplaySchema = replayBillingSchema.extend({
  /** Once its spool has been pruned, words that say so. */
  removal: z.string().nullable(),
});
export type SharedReplay = z.infer<typeof sharedReplaySchema>;
