// Each map's trackside cameras: those that it ships with, or the venue's own.
import { z } from 'zod';
import { instantSchema } from './common';

/** Room for about 300 cameras. Every station is sent the file with each egg. */
export const MAX_CAM_BYTES = 64 * 1024;

/** A camera as a plan shows it. In metres from the map's middle, with x to the east and z to the south. */
export const cameraMarkSchema = z.object({
  x: z.number(),
  z: z.number(),
  /** The middle of its pan, clockwise from north. */
  headingDegrees: z.number(),
  /** From one yaw clamp to the other, and at most 360. */
  panDegrees: z.number(),
});
export type CameraMark = z.infer<typeof cameraMarkSchema>;

export const mapCamerasSchema = z.object({
  map: z.string(),
  title: z.string(),
  /** When the venue's own were saved. Null while it uses the shipped ones. */
  savedAt: instantSchema.nullable(),
  /** In the order of the `.cam`. */
  cameras: z.array(cameraMarkSchema),
});
export type MapCameras = z.infer<typeof mapCamerasSchema>;

/** What a camera ship has authored. */
export const camFromStationSchema = z.object({
  map: z.string().max(200),
  text: z.string(),
  /** The file that it started from, which is blank for a map with none. */
  base: z.string(),
});
export type CamFromStation = z.infer<typeof camFromStationSchema>;

export const camUploadQuerySchema = z.object({
  /** The name that a fault is reported under. */
  file: z.string().max(200).optional(),
});
export type CamUploadQuery = z.infer<typeof camUploadQuerySchema>;
