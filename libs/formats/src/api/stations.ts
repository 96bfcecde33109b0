// Stations and bays, as the operator sees them.
import { z } from 'zod';
import { addressSchema, idSchema, labelSchema } from './common';

export const STATION_ROLES = ['pod', 'camera', 'review'] as const;
export type StationRole = (typeof STATION_ROLES)[number];

export const STATION_STATES = ['waiting', 'loading', 'ready', 'running', 'ending'] as const;
export type StationState = (typeof STATION_STATES)[number];

/** A browser may block sound until someone touches the page. A host with no screen has `none`. */
export const AUDIO_STATES = ['playing', 'blocked', 'none'] as const;
export type AudioState = (typeof AUDIO_STATES)[number];

export const stationHealthSchema = z.object({
  online: z.boolean(),
  state: z.enum(STATION_STATES),
  /** Why it could not load its egg, or cannot draw. */
  fault: z.string().nullable(),
  roundTripMs: z.number().nullable(),
  framesPerSecond: z.number().nullable(),
  audio: z.enum(AUDIO_STATES),
});
export type StationHealth = z.infer<typeof stationHealthSchema>;

export const stationSchema = z.object({
  id: idSchema,
  name: z.string(),
  address: z.string(),
  defaultRole: z.enum(STATION_ROLES),
  /** What its last egg made it, or else its default. */
  role: z.enum(STATION_ROLES),
  bayId: idSchema,
  health: stationHealthSchema,
});
export type Station = z.infer<typeof stationSchema>;

/** A screen that shows a pairing code, and waits to be accepted. */
export const pairingSchema = z.object({
  code: z.string(),
  ip: z.string(),
  /** The role of the page that it opened. */
  suggestedRole: z.enum(STATION_ROLES).nullable(),
});
export type Pairing = z.infer<typeof pairingSchema>;

export const stationChangeSchema = z
  .object({
    name: labelSchema,
    address: addressSchema,
    defaultRole: z.enum(STATION_ROLES),
    bayId: idSchema,
  })
  .partial();
export type StationChange = z.infer<typeof stationChangeSchema>;

/** Accepts a pairing. The console chooses whatever is left out. */
export const stationAcceptSchema = stationChangeSchema.extend({
  code: z.string().trim().toUpperCase().max(20),
});
export type StationAccept = z.infer<typeof stationAcceptSchema>;

/** A venue's own bay, or one that the console keeps for "Try it" or a drill. */
export const BAY_KINDS = ['venue', 'trial', 'drill'] as const;

export const baySchema = z.object({ id: idSchema, name: z.string(), kind: z.enum(BAY_KINDS) });
export type Bay = z.infer<typeof baySchema>;

export const bayInputSchema = z.object({
  name: labelSchema,
  kind: z.enum(['venue', 'drill']).default('venue'),
});
export type BayInput = z.infer<typeof bayInputSchema>;
