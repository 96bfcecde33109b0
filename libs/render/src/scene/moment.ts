// What one frame is drawn from, and with.
import type { World } from '@podbay/sim';
import type { PerspectiveCamera } from 'three';
import type { Brush } from './effects/brush';

export interface Viewpoint {
  camera: PerspectiveCamera;
  heightPixels: number;
  /** That pilot's own mech is not drawn, though its beams are. */
  insideSeat: number | undefined;
  /** Seen through the thermal sight. */
  thermal: boolean;
  /** From 0 to 1: how much the machine can afford of what is only ornament. */
  detail: number;
  /** The share of their brightness that flashes keep, when a pilot has turned them down. */
  flashes?: number;
}

export interface Moment extends Viewpoint {
  world: World;
  tick: number;
  brush: Brush;
}
