// The operator of a viewer that is given none: it leaves all to the director but the camera's height.
import { HEIGHT_STEP, raised, SHIP_ELEVATION, type Take, type World } from '@podbay/sim';
import type { CameraOperator } from './broadcast';

export class HeightKeys implements CameraOperator {
  elevation = SHIP_ELEVATION.usual;

  /** Raises the camera ship by some steps, or lowers it. */
  raise(steps: number): void {
    this.elevation = raised(this.elevation, steps * HEIGHT_STEP);
  }

  take(_world: World, _tick: number, directed: Take | null): Take | null {
    return directed;
  }
}
