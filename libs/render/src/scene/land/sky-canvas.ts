// Ways to lay triangles out on the sky, whose corners are directions from the eye.
import { aimedRay } from '@podbay/sim';
import { Matrix4, Vector3 } from 'three';

export const TURN = 2 * Math.PI;
const ORIGIN = new Vector3();
const UP = new Vector3(0, 1, 0);

export function toward(yaw: number, pitch: number): Vector3 {
  return new Vector3().copy(aimedRay(ORIGIN, yaw, pitch).direction);
}

/** Turns offsets to the right and up, in a picture hung in one direction, into directions. */
export function easel(centre: Vector3, tilt = 0): (x: number, y: number) => Vector3 {
  const frame = new Matrix4()
    .lookAt(ORIGIN, centre, UP)
    .multiply(new Matrix4().makeRotationZ(tilt));
  return (x, y) => new Vector3(x, y, -1).applyMatrix4(frame);
}

/** The triangles of a grid whose two coordinates run from 0 to 1. */
export function sheet<T>(
  columns: number,
  rows: number,
  cornerAt: (u: number, v: number) => T,
): T[] {
  return Array.from({ length: columns * rows }, (_, cell) => {
    const corner = (right: number, up: number): T =>
      cornerAt(((cell % columns) + right) / columns, (Math.floor(cell / columns) + up) / rows);
    return [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 0), corner(1, 1), corner(0, 1)];
  }).flat();
}
