// The lobby board: what it shows, and what the venue puts on it.
import { z } from 'zod';
import { idSchema, instantSchema } from './common';
import { queuedFlightSchema } from './highlights';
import { leagueTableSchema } from './leagues';
import { daySchema } from './reports';

export const MAX_NOTICES = 20;
export const MAX_NOTICE_HEADING_CHARACTERS = 40;
export const MAX_NOTICE_TEXT_CHARACTERS = 140;
export const MAX_LOGO_BYTES = 1024 * 1024;
/** Along either side. */
export const MAX_LOGO_PIXELS = 4096;
export const LOGO_TYPES = ['image/png', 'image/jpeg', 'image/webp'] as const;

export const noticeDraftSchema = z.strictObject({
  heading: z.string().trim().min(1).max(MAX_NOTICE_HEADING_CHARACTERS),
  text: z.string().trim().max(MAX_NOTICE_TEXT_CHARACTERS).default(''),
  /** The last of the venue's days on which it is shown. With none, it stays. */
  lastDay: daySchema.nullable().default(null),
});
export type NoticeDraft = z.infer<typeof noticeDraftSchema>;

export const boardNoticeSchema = z.object({
  id: idSchema,
  heading: z.string(),
  text: z.string(),
  lastDay: z.string().nullable(),
  /** Its last day has passed, so it is off the board. */
  hasEnded: z.boolean(),
});
export type BoardNotice = z.infer<typeof boardNoticeSchema>;

/** Where a notice is to stand in the list, from 0. */
export const noticePlaceSchema = z.strictObject({ place: z.int().min(0) });
export type NoticePlace = z.infer<typeof noticePlaceSchema>;

export const boardLogoSchema = z.object({
  /** It changes when the picture does. */
  url: z.string(),
  type: z.enum(LOGO_TYPES),
  width: z.int(),
  height: z.int(),
});
export type BoardLogo = z.infer<typeof boardLogoSchema>;

export const boardSwitchesSchema = z.strictObject({
  /** Whether live cams carry the queue beside their picture. */
  hasSidePanel: z.boolean(),
});
export type BoardSwitches = z.infer<typeof boardSwitchesSchema>;

export const boardSettingsSchema = z.object({
  ...boardSwitchesSchema.shape,
  logo: boardLogoSchema.nullable(),
});
export type BoardSettings = z.infer<typeof boardSettingsSchema>;

const placingSchema = z.object({
  callsign: z.string(),
  /** Both are null until the delayed picture has them. */
  rank: z.int().nullable(),
  score: z.number().nullable(),
  /** As `#rrggbb`: their team's, or without teams their own. */
  color: z.string(),
  isBot: z.boolean(),
});

/** A mission as far as the live cam's picture has got. */
export const airedMissionSchema = z.object({
  missionId: idSchema,
  bayName: z.string(),
  title: z.string().nullable(),
  /** Such as "Canyon · Free-for-all". */
  billing: z.string(),
  stage: z.enum(['launching', 'running', 'paused', 'final', 'void']),
  remainingSeconds: z.number().nullable(),
  /** Best first. */
  pilots: z.array(placingSchema),
  /** Best first. Empty in a scenario without teams. */
  teams: z.array(z.object({ team: z.string(), score: z.number(), color: z.string() })),
});
export type AiredMission = z.infer<typeof airedMissionSchema>;

/** As much of the board as a live cam's side panel carries. */
export const boardQueueSchema = z.object({
  ...boardSwitchesSchema.shape,
  /** Soonest first. */
  flights: z.array(queuedFlightSchema),
  /** How many more are due after those. */
  laterFlights: z.int(),
  /** What the QR code opens. Null while self check-in is off. */
  joinUrl: z.string().nullable(),
});
export type BoardQueue = z.infer<typeof boardQueueSchema>;

export const boardSchema = boardQueueSchema.extend({
  at: instantSchema,
  timeZone: z.string(),
  venueName: z.string(),
  logoUrl: z.string().nullable(),
  notices: z.array(boardNoticeSchema.pick({ id: true, heading: true, text: true })),
  /** By the name of their bay. */
  live: z.array(airedMissionSchema),
  /** Today's, best first. */
  leaders: z.array(z.object({ callsign: z.string(), wins: z.int(), points: z.number() })),
  leagues: z.array(leagueTableSchema),
});
export type Board = z.infer<typeof boardSchema>;
