// `.cam`: a map's trackside cameras.
import type { Entry, Page } from '../notation/notation';

export const CAMERA_TYPES = ['DefaultCameraType', 'AlwaysSeesCameraType'] as const;

export interface Clamp {
  minRadians: number;
  maxRadians: number;
}

export interface TracksideCamera {
  id: number;
  type: (typeof CAMERA_TYPES)[number];
  position: { x: number; y: number; z: number };
  /** Turns its mount from level and facing -Z. It is as the file gave it: of any length but 0. */
  quaternion: { x: number; y: number; z: number; w: number };
  /** How far it pans left and tilts up on its mount. */
  yawClamp: Clamp;
  pitchClamp: Clamp;
  /** The lines of its page that Podbay does not use, kept to be written back. */
  extras: Entry[];
}

export interface CamFile {
  cameras: TracksideCamera[];
  /** The pages that are not cameras, kept likewise. */
  extras: Page[];
}
