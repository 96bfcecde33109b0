// The operator of a viewer that is given none: it leaves all to the director but the camera's height.
import { clamp, DEGREE, SHIP_ELEVATION, type Take, type World } from '@podbay/sim';
import type { CameraOperator } from './broadcast';

const HEIGHT_STEP = 2 * DEGREE;

export class HeightKeys implements CameraOperator {
  elevation = SHIP_ELEVATION.usual;

  /** Raises the camera ship by some steps, or lowers it. */
  raise(steps: number): void {
    const { lowest, highest } = SHIP_ELEVATION;
    this.elevation = clamp(this.elevation + steps * HEIGHT_STEP, lowest, highest);
  }

  take(_world: World, _tick: number, directed: Take | null): Take | null {
    return directed;
  }
}
