// The debrief room: the venue's settings for it, what the console tells a review station to do, and
// what that station has on.
import { z } from 'zod';
import { spoolIdSchema } from './spool-id';

export const MAX_START_SECONDS = 600;
export const MIN_DEBRIEF_SECONDS = 30;
export const MAX_DEBRIEF_SECONDS = 600;

/** Among the venue's settings. Any of the staff may change them. */
export const debriefSettingsSchema = z.object({
  /** How long a group's names are up before their debrief starts by itself. */
  debriefStartSeconds: z.int().min(0).max(MAX_START_SECONDS),
  debriefLengthSeconds: z.int().min(MIN_DEBRIEF_SECONDS).max(MAX_DEBRIEF_SECONDS),
});

export const debriefChangeSchema = z.strictObject(debriefSettingsSchema.shape).partial();
export type DebriefChange = z.infer<typeof debriefChangeSchema>;

/** A spool, and what people call it: its group's name, or else its number. */
export const billedSpoolSchema = z.object({ spool: spoolIdSchema, title: z.string().max(255) });
export type BilledSpool = z.infer<typeof billedSpoolSchema>;

export const billedPilotSchema = z.object({
  callsign: z.string(),
  color: z.string(),
  isBot: z.boolean(),
});
export type BilledPilot = z.infer<typeof billedPilotSchema>;

/** With its pilots, so that their names can go up before the spool has been read. */
export interface EndedMission extends BilledSpool {
  pilots: BilledPilot[];
}

export interface DebriefOrders {
  startSeconds: number;
  lengthSeconds: number;
  /** The missions that have lately ended in a review station's bay, or with it in their egg. Oldest first. */
  ended: EndedMission[];
}

export const DEFAULT_DEBRIEF: DebriefOrders = { startSeconds: 60, lengthSeconds: 180, ended: [] };

/** The most debriefs that may wait at one station. */
export const MAX_WAITING = 12;

export const VIEW_KINDS = ['director', 'trackside', 'chase', 'cockpit', 'free', 'map'] as const;
export type ViewKind = (typeof VIEW_KINDS)[number];

export const MIN_REVIEW_SPEED = 0.1;
export const MAX_REVIEW_SPEED = 16;

const secondsSchema = z.number().min(0);
const indexSchema = z.int().min(0);

const sendSchema = z.object({
  type: z.literal('send'),
  spool: spoolIdSchema,
  /** With a time or a pilot it opens there, hands on. With neither it waits its turn as a debrief. */
  seconds: secondsSchema.optional(),
  /** A callsign. */
  pilot: z.string().trim().min(1).max(60).optional(),
  /** The console gives its group's name if this is left out. */
  title: billedSpoolSchema.shape.title.optional(),
});

/** What the console tells a review station to do. From `pause` on, they are the player's. */
export const reviewCommandSchema = z.discriminatedUnion('type', [
  sendSchema,
  /** Starts the debrief that is on, or lets it go on. With a spool, that one goes ahead of all others. */
  z.object({ type: z.literal('start'), spool: spoolIdSchema.optional() }),
  /** Stops the countdown, the debrief and the queue until the next `start`. */
  z.object({ type: z.literal('hold') }),
  /** Drops this spool, or else whatever is on. */
  z.object({ type: z.literal('skip'), spool: spoolIdSchema.optional() }),
  z.object({ type: z.literal('pause') }),
  z.object({ type: z.literal('play') }),
  /** Pauses, and moves by this many of the mission's ticks, back if negative. */
  z.object({ type: z.literal('step'), ticks: z.int().min(-3600).max(3600) }),
  z.object({
    type: z.literal('speed'),
    speed: z.number().min(MIN_REVIEW_SPEED).max(MAX_REVIEW_SPEED),
  }),
  /** To a time of the mission. */
  z.object({ type: z.literal('seek'), seconds: secondsSchema }),
  /** Whatever is left out stays as it is. `camera` is a place in the map's `.cam`, or null for the best. */
  z.object({
    type: z.literal('view'),
    kind: z.enum(VIEW_KINDS).optional(),
    seat: indexSchema.optional(),
    camera: indexSchema.nullish(),
  }),
]);
export type ReviewCommand = z.infer<typeof reviewCommandSchema>;

/** `ready` shows the group's names, `ranking` follows the debrief, and `player` is hands on. */
export const REVIEW_PHASES = ['idle', 'opening', 'ready', 'debrief', 'ranking', 'player'] as const;

/** What a review station's room has on. */
export const roomStateSchema = z.object({
  phase: z.enum(REVIEW_PHASES),
  /** Its spool is null for a file that was opened at the station. Callsigns are by seat. */
  on: billedSpoolSchema
    .extend({ spool: spoolIdSchema.nullable(), callsigns: z.array(z.string()) })
    .nullable(),
  waiting: z.array(billedSpoolSchema).max(MAX_WAITING),
  isHeld: z.boolean(),
  /** Until a debrief that is ready starts by itself. Null in any other phase, and while held. */
  startsInSeconds: z.number().nullable(),
  /** Into the debrief in the phase `debrief`, and into the mission in `player`. */
  seconds: z.number(),
  lengthSeconds: z.number(),
  speed: z.number(),
  paused: z.boolean(),
  view: z.object({
    kind: z.enum(VIEW_KINDS),
    seat: z.int().nullable(),
    camera: z.int().nullable(),
  }),
  /** Why the last spool that it was given could not be opened. */
  failure: z.string().nullable(),
});
export type RoomState = z.infer<typeof roomStateSchema>;

export const ENCODERS = ['mp4', 'webm'] as const;
export type Encoder = (typeof ENCODERS)[number];

export const reviewStateSchema = roomStateSchema.extend({
  /** What it can make a tape as. Null if its browser has no encoder. */
  encoder: z.enum(ENCODERS).nullable(),
});
export type ReviewState = z.infer<typeof reviewStateSchema>;

export const IDLE_ROOM: RoomState = {
  phase: 'idle',
  on: null,
  waiting: [],
  isHeld: false,
  startsInSeconds: null,
  seconds: 0,
  lengthSeconds: 0,
  speed: 1,
  paused: true,
  view: { kind: 'director', seat: null, camera: null },
  failure: null,
};
