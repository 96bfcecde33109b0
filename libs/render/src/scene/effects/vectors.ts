// Arithmetic for what is done to every particle. The methods of three.js are handed points of so many
// shapes that the engine allocates each number which they read. These see only its own vectors.
import type { Vector3 } from 'three';

/** Makes `target` the sum of `base` and so many `steps`. It may be either of them. */
export function stepFrom(target: Vector3, base: Vector3, step: Vector3, steps: number): Vector3 {
  target.x = base.x + step.x * steps;
  target.y = base.y + step.y * steps;
  target.z = base.z + step.z * steps;
  return target;
}

/** Makes `target` lead from one point to another. */
export function span(target: Vector3, from: Vector3, to: Vector3): Vector3 {
  target.x = to.x - from.x;
  target.y = to.y - from.y;
  target.z = to.z - from.z;
  return target;
}
