// A trackside camera as a plan of its map shows it.
import type { CameraMark, TracksideCamera } from '@podbay/formats';

const degreesOf = (radians: number): number => Math.round((radians * 180) / Math.PI);

export function markOf({ position, quaternion, yawClamp }: TracksideCamera): CameraMark {
  const { x, y, z, w } = quaternion;
  const { minRadians, maxRadians } = yawClamp;
  const mountYaw = Math.atan2(2 * (w * y + x * z), w * w - x * x - y * y + z * z);
  // A yaw grows to the left, and a compass to the right.
  const heading = -degreesOf(mountYaw + (minRadians + maxRadians) / 2);
  return {
    x: Math.round(position.x),
    z: Math.round(position.z),
    headingDegrees: ((heading % 360) + 360) % 360,
    panDegrees: Math.min(360, degreesOf(maxRadians - minRadians)),
  };
}
