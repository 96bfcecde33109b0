// How a venue's live cams are directed.
import { z } from 'zod';

export const DIRECTORS = ['foresight', 'classic'] as const;
export type DirectorKind = (typeof DIRECTORS)[number];

export const MAX_DELAY_SECONDS = 15;

export const broadcastSettingsSchema = z.object({
  director: z.enum(DIRECTORS),
  /** How far a live cam's picture runs behind its mission. */
  delaySeconds: z.int().min(0).max(MAX_DELAY_SECONDS),
});
export type BroadcastSettings = z.infer<typeof broadcastSettingsSchema>;

export const DEFAULT_BROADCAST: BroadcastSettings = { director: 'foresight', delaySeconds: 6 };

/** The venue's settings that any of the staff may change. */
export const liveCamSettingsSchema = broadcastSettingsSchema.extend({
  /** Whether spectators may use `/watch`. */
  watchOpen: z.boolean(),
});

export const liveCamChangeSchema = z.strictObject(liveCamSettingsSchema.shape).partial();
export type LiveCamChange = z.infer<typeof liveCamChangeSchema>;

/** What the console tells a camera ship to do. */
export const cameraDirectionSchema = z.discriminatedUnion('to', [
  z.object({ to: z.literal('director') }),
  z.object({ to: z.literal('pilot'), seat: z.int().min(0) }),
  /** One of the map's, by its place in the `.cam`. */
  z.object({ to: z.literal('trackside'), camera: z.int().min(0) }),
  z.object({ to: z.literal('height'), steps: z.int().min(-10).max(10) }),
]);
export type CameraDirection = z.infer<typeof cameraDirectionSchema>;

/** What a camera ship has on, as it tells the console. */
export const onAirSchema = z.object({
  by: z.enum(['director', 'pilot', 'trackside', 'manual']),
  seat: z.int().nullable(),
  camera: z.int().nullable(),
});
export type OnAir = z.infer<typeof onAirSchema>;
