// Stations and bays, as the operator sees them.
import { z } from 'zod';
import { onAirSchema } from './broadcast';
import { addressSchema, idSchema, instantSchema, labelSchema } from './common';
import { reviewStateSchema } from './debrief';

export const STATION_ROLES = ['pod', 'camera', 'review'] as const;
export type StationRole = (typeof STATION_ROLES)[number];

/** In `results` and `debrief` it has a new egg, which waits until it has finished showing them. */
export const STATION_STATES = [
  'waiting',
  'results',
  'debrief',
  'loading',
  'ready',
  'running',
  'ending',
] as const;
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
  /** By name. A browser knows of a keyboard, a mouse or a gamepad only once it has been used. */
  controls: z.array(z.string()),
  /** The controls that it had, and has lost. */
  unplugged: z.array(z.string()),
  /** Of the Podbay that its page came from. */
  version: z.string().nullable(),
  /** Null unless it is a camera ship with a mission on. */
  onAir: onAirSchema.nullable(),
  /** Null unless it is a review station. */
  review: reviewStateSchema.nullable(),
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
  /** Why it is out of service, or null while it is in service. */
  outOfService: z.string().nullable(),
  /** Null unless its pilot has called for help, and is yet to be answered. */
  helpCalledAt: instantSchema.nullable(),
  /** It prints score sheets as missions end. */
  isPrinter: z.boolean(),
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
    isPrinter: z.boolean(),
  })
  .partial();
export type StationChange = z.infer<typeof stationChangeSchema>;

/** Accepts a pairing. The console chooses whatever is left out. */
export const stationAcceptSchema = stationChangeSchema.extend({
  code: z.string().trim().toUpperCase().max(20),
});
export type StationAccept = z.infer<typeof stationAcceptSchema>;

export const outOfServiceSchema = z.object({ reason: z.string().trim().min(1).max(120) });
export type OutOfService = z.infer<typeof outOfServiceSchema>;

export const MAX_MESSAGE_LENGTH = 160;

/** It goes to the station, or else to the mission's pods, or with neither to all the venue's pods. */
export const messageInputSchema = z.object({
  text: z.string().trim().min(1).max(MAX_MESSAGE_LENGTH),
  missionId: idSchema.optional(),
  stationId: idSchema.optional(),
});
export type MessageInput = z.infer<typeof messageInputSchema>;

/** The names of the stations that show a message, and of those that it missed. */
export const deliverySchema = z.object({
  reached: z.array(z.string()),
  offline: z.array(z.string()),
});
export type Delivery = z.infer<typeof deliverySchema>;

/** The names of the station whose settings were copied, and of the pods that took them. */
export const settingsCopySchema = z.object({ from: z.string(), to: z.array(z.string()) });
export type SettingsCopy = z.infer<typeof settingsCopySchema>;

/** A venue's own bay, or one that the console keeps for "Try it" or a drill. */
export const BAY_KINDS = ['venue', 'trial', 'drill'] as const;

export const baySchema = z.object({
  id: idSchema,
  name: z.string(),
  kind: z.enum(BAY_KINDS),
  /** When set, its missions launch themselves once they have been ready for this long. */
  autoLaunchSeconds: z.number().nullable(),
  /** Pilots may pick their mech and level in the pod, before the launch. */
  pilotsMayChoose: z.boolean(),
  /** The other venue that it stands in, joined by SiteLink. Null for the console's own. */
  site: z.string().nullable(),
});
export type Bay = z.infer<typeof baySchema>;

/** The stations under one roof with a bay: those that its pilots can walk to. */
export function stationsNear(bayId: number | null, stations: Station[], bays: Bay[]): Station[] {
  const siteOf = (id: number | null): string | null =>
    bays.find((bay) => bay.id === id)?.site ?? null;
  return stations.filter((station) => siteOf(station.bayId) === siteOf(bayId));
}

export const bayInputSchema = z.object({
  name: labelSchema,
  kind: z.enum(['venue', 'drill']).default('venue'),
  site: labelSchema.nullable().optional(),
});
export type BayInput = z.infer<typeof bayInputSchema>;
