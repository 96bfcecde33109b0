// When a master must tell the others where it is.
import { TICKS_PER_SECOND } from '@podbay/formats';
import { DEGREE, distance, wrapAngle } from '../maths';
import { reckon, type Motion, type Pose } from '../world/reckon';

export const HEARTBEAT_TICKS = TICKS_PER_SECOND;
export const MAX_ERROR_METRES = 0.05;
export const MAX_ERROR_RADIANS = 0.25 * DEGREE;
const MAX_STRIDE_ERROR = 0.04;

/** Whether the others' reckoning from `sent` would be off by too much, or is a second old. */
export function isUpdateDue(sent: Motion, truth: Pose, tick: number): boolean {
  if (tick - sent.tick >= HEARTBEAT_TICKS) return true;
  const guess = reckon(sent, tick);
  const strideError = truth.stride - guess.stride;
  return (
    distance(guess, truth) > MAX_ERROR_METRES ||
    Math.abs(wrapAngle(guess.heading - truth.heading)) > MAX_ERROR_RADIANS ||
    Math.abs(guess.twist - truth.twist) > MAX_ERROR_RADIANS ||
    Math.abs(guess.elevation - truth.elevation) > MAX_ERROR_RADIANS ||
    Math.abs(strideError - Math.round(strideError)) > MAX_STRIDE_ERROR ||
    guess.gait !== truth.gait ||
    guess.look !== truth.look
  );
}
