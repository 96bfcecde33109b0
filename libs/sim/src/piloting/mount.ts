// A trackside camera's mount: making one where the ship is, and which ways it can face.
import type { Clamp, TracksideCamera } from '@podbay/formats';
import { aimedRay, clamp, DEGREE, type Point } from '../maths';
import type { View } from '../mech/sight';
import { aimAlong, offMount, type CameraAim } from '../trackside/tracking';
import { STEEPEST_RADIANS } from './flight';

/** How far a new camera may swing each way from the ship's aim, in radians. */
export interface Sweep {
  pan: number;
  tilt: number;
}

export const USUAL_SWEEP: Sweep = { pan: 50 * DEGREE, tilt: 25 * DEGREE };
const NARROWEST_RADIANS = 5 * DEGREE;
const SWEEP_RADIANS_PER_SECOND = 45 * DEGREE;

/** The stick widens it, to the right and upward. */
export function swept(sweep: Sweep, stickX: number, stickY: number, seconds: number): Sweep {
  const step = SWEEP_RADIANS_PER_SECOND * seconds;
  return {
    pan: clamp(sweep.pan + stickX * step, NARROWEST_RADIANS, Math.PI),
    tilt: clamp(sweep.tilt + stickY * step, NARROWEST_RADIANS, STEEPEST_RADIANS),
  };
}

/** Its mount is level, so that it pans along the horizon. */
export function cameraAt({ eye, yaw, pitch }: View, sweep: Sweep, id: number): TracksideCamera {
  const tilted = (by: number): number =>
    rounded(clamp(pitch + by, -STEEPEST_RADIANS, STEEPEST_RADIANS));
  return {
    id,
    type: 'DefaultCameraType',
    position: { x: rounded(eye.x), y: rounded(eye.y), z: rounded(eye.z) },
    quaternion: { x: 0, y: rounded(Math.sin(yaw / 2)), z: 0, w: rounded(Math.cos(yaw / 2)) },
    yawClamp: { minRadians: rounded(-sweep.pan), maxRadians: rounded(sweep.pan) },
    pitchClamp: { minRadians: tilted(-sweep.tilt), maxRadians: tilted(sweep.tilt) },
    extras: [],
  };
}

/** The way that it faces, in the map's frame, at shares from 0 to 1 of its pan and of its tilt. */
export function facing(camera: TracksideCamera, pan: number, tilt: number): Point {
  const at = ({ minRadians, maxRadians }: Clamp, share: number): number =>
    minRadians + share * (maxRadians - minRadians);
  const ray = aimedRay(camera.position, at(camera.yawClamp, pan), at(camera.pitchClamp, tilt));
  return offMount(ray.direction, camera.quaternion);
}

/** With nobody to follow, it waits in the middle of its clamps. */
export function restingAim(camera: TracksideCamera): CameraAim {
  return aimAlong(facing(camera, 0.5, 0.5));
}

/** It keeps the file short. Adding 0 turns -0 into the 0 that is read back. */
function rounded(value: number): number {
  return Number(value.toFixed(3)) + 0;
}
