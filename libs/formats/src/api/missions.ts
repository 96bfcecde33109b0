// Missions: scheduling one, watching it, and its result.
import { z } from 'zod';
import { DEFAULT_LENGTH_SECONDS, HOST_ROLES, LEVELS, TIMES, WEATHERS, type Egg } from '../egg/egg';
import { isWritableName } from '../notation/notation';
import {
  addressSchema,
  callsignSchema,
  idSchema,
  instantSchema,
  labelSchema,
  pageQuerySchema,
} from './common';
import { stationHealthSchema } from './stations';

export const MISSION_STATES = [
  'scheduled',
  'loading',
  'ready',
  'running',
  'paused',
  'finished',
  'aborted',
] as const;
export type MissionState = (typeof MISSION_STATES)[number];

export const scoreRowSchema = z.object({
  name: z.string(),
  team: z.string().nullable(),
  bot: z.boolean(),
  rank: z.number(),
  score: z.number(),
  /** How much of the score is an operator's corrections. In a spool it is 0. */
  adjustment: z.number(),
  kills: z.number(),
  deaths: z.number(),
  damageDealt: z.number(),
  damageTaken: z.number(),
  vehicle: z.string(),
  /** Their mech's paint, as `#rrggbb`. */
  color: z.string(),
});
export type ScoreRow = z.infer<typeof scoreRowSchema>;

const eggHostSchema = z.object({
  address: addressSchema,
  role: z.enum(HOST_ROLES),
  name: callsignSchema.optional(),
  vehicle: z.string().optional(),
  dropzone: z.string().optional(),
  color: z.string().optional(),
  badge: z.string().optional(),
  patch: z.string().optional(),
  team: z.string().optional(),
  experience: z.enum(LEVELS).optional(),
  bot: z.enum(LEVELS).optional(),
  gamemodel: z.string().optional(),
});

const writableName = (kind: 'page' | 'key'): z.ZodString =>
  z.string().refine((name) => isWritableName(name, kind), `cannot be an egg's ${kind} name`);

/** An egg as JSON. The console writes it as text, and checks that as it would any egg. */
export const eggSchema = z.object({
  map: z.string().default('grass'),
  scenario: z.string().default('freeforall'),
  time: z.enum(TIMES).default('day'),
  weather: z.enum(WEATHERS).default('clear'),
  length: z.number().default(DEFAULT_LENGTH_SECONDS),
  temperature: z.number().optional(),
  seed: z.number().optional(),
  lives: z.number().optional(),
  handicap: z.boolean().optional(),
  hosts: z.array(eggHostSchema),
  extras: z
    .array(
      z.object({
        name: writableName('page'),
        entries: z.array(z.object({ key: writableName('key'), value: z.string() })),
      }),
    )
    .default([]),
}) satisfies z.ZodType<Egg>;

/** Who a human callsign of a mission is. A null `pilotId` makes a fresh guest. */
export const crewEntrySchema = z.object({ callsign: callsignSchema, pilotId: idSchema.nullable() });
export type CrewEntry = z.infer<typeof crewEntrySchema>;

const bookingSchema = z.object({
  /** What the desk calls the group. */
  title: labelSchema.nullish(),
  /** Left out, it is the bay of the egg's first station, or else the venue's first bay. */
  bayId: idSchema.optional(),
  /** Makes it a booking, which loads itself at this time. */
  startsAt: instantSchema.nullish(),
  /** With no time, makes it a walk-in, which loads itself in its turn. Otherwise it waits. */
  autoLoad: z.boolean().optional(),
  /** A human left out stays who they were, or is the roster's pilot of that callsign, or a guest. */
  crew: z.array(crewEntrySchema).optional(),
  rated: z.boolean().default(true),
});

export const missionFromEditorSchema = bookingSchema.extend(eggSchema.shape);
export type MissionFromEditor = z.input<typeof missionFromEditorSchema>;

export const missionFromTextSchema = bookingSchema.extend({
  egg: z.string(),
  /** The name that a fault is reported under. */
  file: z.string().max(200).default('mission.egg'),
});
export type MissionFromText = z.input<typeof missionFromTextSchema>;

/** A host of the egg, with the station that plays it. */
export const missionHostSchema = z.object({
  address: z.string(),
  role: z.enum(HOST_ROLES),
  /** Null for a host that flies no mech. */
  seat: z.number().nullable(),
  callsign: z.string().nullable(),
  /** Null for a bot, and for a host that flies no mech. */
  pilotId: idSchema.nullable(),
  guest: z.boolean(),
  experience: z.enum(LEVELS).nullable(),
  bot: z.enum(LEVELS).nullable(),
  vehicle: z.string().nullable(),
  color: z.string().nullable(),
  /** Null for a bot, and for an address that the venue does not have. */
  station: z.object({ id: idSchema, name: z.string() }).nullable(),
  /** Null unless the mission is loaded. A bot's is the bot host's. */
  health: stationHealthSchema.nullable(),
  /** A seat of a loaded mission that no station has. It blocks nothing. */
  removed: z.boolean(),
  /** Its pilot has pulled the trigger to say that they are in the pod. No launch waits for it. */
  isSeated: z.boolean(),
  /** How this host stands in the way of loading, launching or resuming. */
  blocker: z.string().nullable(),
});
export type MissionHost = z.infer<typeof missionHostSchema>;

export const missionClockSchema = z.object({
  elapsedSeconds: z.number(),
  remainingSeconds: z.number(),
  /** Above 0 while a start or a resume is counted down. */
  countdownSeconds: z.number(),
});
export type MissionClock = z.infer<typeof missionClockSchema>;

export const missionSchema = z.object({
  id: idSchema,
  state: z.enum(MISSION_STATES),
  title: z.string().nullable(),
  bayId: idSchema.nullable(),
  /** The bays that it holds while it is loaded: its own, then each that one of its pods is in. */
  bayIds: z.array(idSchema),
  autoLoad: z.boolean(),
  partyId: idSchema.nullable(),
  map: z.string(),
  scenario: z.string(),
  time: z.enum(TIMES),
  weather: z.enum(WEATHERS),
  length: z.number(),
  rated: z.boolean(),
  createdAt: instantSchema,
  startsAt: instantSchema.nullable(),
  /** When it is likely to launch. Null once it has, or has been aborted. */
  estimatedStartAt: instantSchema.nullable(),
  /** When it will launch itself. Null unless it is ready, with auto-launch on. */
  autoLaunchAt: instantSchema.nullable(),
  launchedAt: instantSchema.nullable(),
  endedAt: instantSchema.nullable(),
  /** Paused by the operator, so only the operator resumes it. */
  heldByOperator: z.boolean(),
  /** Set while the mission is void. */
  voidReason: z.string().nullable(),
  printedAt: instantSchema.nullable(),
  /** How long it was flown, once it has a spool. */
  durationSeconds: z.number().nullable(),
  hosts: z.array(missionHostSchema),
  /** Best first: as they stand while it runs, final once it has finished, and otherwise empty. */
  scores: z.array(scoreRowSchema),
  /** Null unless it is running or paused. */
  clock: missionClockSchema.nullable(),
  /** It has ended, and keeps its state until the database takes its results. */
  areResultsWaiting: z.boolean(),
  /** What stands in the way of the next step, loading or launching, in the operator's words. */
  blockers: z.array(z.string()),
  /** What is odd but stops nothing, such as a live cam that is offline. */
  warnings: z.array(z.string()),
});
export type MissionView = z.infer<typeof missionSchema>;

export const missionQuerySchema = pageQuerySchema.extend({
  /** States separated by commas. */
  state: z
    .string()
    .transform((states) => states.split(','))
    .pipe(z.array(z.enum(MISSION_STATES)))
    .optional(),
});
export type MissionQuery = z.infer<typeof missionQuerySchema>;

/** What a pilot picks in the pod. Whatever is left out stays as it is. */
export const pilotChoiceSchema = z
  .object({
    vehicle: z.string().trim().min(1).max(60),
    experience: z.enum(LEVELS, `expected one of: ${LEVELS.join(', ')}`),
  })
  .partial();
export type PilotChoice = z.infer<typeof pilotChoiceSchema>;

export const trialInputSchema = z.object({ callsign: callsignSchema.optional() });
export type TrialInput = z.infer<typeof trialInputSchema>;

/** A "Try it" mission, and the page to open for each of its three stations. */
export const trialSchema = z.object({
  missionId: idSchema,
  pages: z.object({ pod: z.string(), camera: z.string(), review: z.string() }),
});
export type Trial = z.infer<typeof trialSchema>;
