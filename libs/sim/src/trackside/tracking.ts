// A trackside camera pans and tilts on its mount to follow a goal, as far as its clamps allow.
import type { Clamp, TracksideCamera } from '@podbay/formats';
import type { Ground } from '../ground/ground';
import { add, scaled, subtract, wrapAngle, type Point } from '../maths';

/** In radians, as `aimedRay` takes them. */
export interface CameraAim {
  yaw: number;
  pitch: number;
}

/** The aim, in the map's frame, that centres a point. Null when the clamps do not allow it. */
export function aimCamera(camera: TracksideCamera, point: Point): CameraAim | null {
  const offset = subtract(point, camera.position);
  const { yaw, pitch } = aimAlong(inMountFrame(offset, camera.quaternion));
  return allows(camera.yawClamp, yaw) && allows(camera.pitchClamp, pitch) ? aimAlong(offset) : null;
}

/** An always-sees camera skips the test of sight, but not its clamps. */
export function canUse(camera: TracksideCamera, ground: Ground, point: Point): boolean {
  if (!aimCamera(camera, point)) return false;
  return camera.type === 'AlwaysSeesCameraType' || ground.canSee(camera.position, point);
}

export function aimAlong({ x, y, z }: Point): CameraAim {
  return { yaw: Math.atan2(-x, -z), pitch: Math.atan2(y, Math.sqrt(x * x + z * z)) };
}

/** It is measured from the clamp's middle, so that a clamp may reach round behind the mount. */
function allows({ minRadians, maxRadians }: Clamp, radians: number): boolean {
  const middle = (minRadians + maxRadians) / 2;
  return Math.abs(wrapAngle(radians - middle)) <= maxRadians - middle;
}

/** From the mount's frame to the map's. */
export function offMount(offset: Point, quaternion: TracksideCamera['quaternion']): Point {
  return inMountFrame(offset, { ...quaternion, w: -quaternion.w });
}

/** Undoes the quaternion's rotation. */
function inMountFrame(offset: Point, quaternion: TracksideCamera['quaternion']): Point {
  const { x, y, z, w } = quaternion;
  const arm = scaled(cross(offset, quaternion), 2 / (x * x + y * y + z * z + w * w));
  return add(offset, add(scaled(arm, w), cross(arm, quaternion)));
}

function cross(a: Point, b: Point): Point {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}
