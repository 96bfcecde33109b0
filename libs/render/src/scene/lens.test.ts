import { DEGREE } from '@podbay/sim';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { aim, createCamera } from './lens';

it('moves the whole picture up for a rise, and neither tilts nor stretches it', () => {
  const seenAt = (point: Vector3, rise: number): Vector3 => {
    const camera = createCamera();
    aim(camera, { eye: new Vector3(), yaw: 0, pitch: 0, fieldOfView: 52 * DEGREE, rise }, 16 / 9);
    return point.clone().project(camera);
  };
  for (const point of [new Vector3(0, 0, -100), new Vector3(40, -25, -100)]) {
    const moved = seenAt(point, 0.15).sub(seenAt(point, 0));
    expect(moved.x).toBeCloseTo(0);
    // The picture is 2 high in these units.
    expect(moved.y).toBeCloseTo(0.3);
  }
});
