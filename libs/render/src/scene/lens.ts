// Where a picture is taken from, and the camera that takes it.
import { DEGREE, type Point } from '@podbay/sim';
import { PerspectiveCamera } from 'three';

export interface Lens {
  eye: Point;
  yaw: number;
  pitch: number;
  /** Vertical, in radians. */
  fieldOfView: number;
  /** That pilot's cockpit: their own mech is not drawn, though its beams are. */
  insideSeat?: number;
  /** Through the thermal sight. */
  thermal?: boolean;
  /** How far above the picture's middle its axis lies, as a share of its height. Nothing tilts. */
  rise?: number;
  /** The share of their brightness that flashes and the light of blasts keep. */
  flashes?: number;
}

const NEAR_METRES = 1;
const FAR_METRES = 9000;

export function createCamera(): PerspectiveCamera {
  return new PerspectiveCamera(50, 1, NEAR_METRES, FAR_METRES);
}

export function aim(camera: PerspectiveCamera, lens: Lens, aspect: number): void {
  camera.position.copy(lens.eye);
  camera.rotation.set(lens.pitch, lens.yaw, 0, 'YXZ');
  camera.fov = lens.fieldOfView / DEGREE;
  // This also sets the aspect, and updates the projection.
  camera.setViewOffset(aspect, 1, 0, lens.rise ?? 0, aspect, 1);
  camera.updateMatrixWorld();
}
