// What a camera ship's panel says, in whole numbers and words.
import type { Clamp } from '@podbay/formats';
import { cameraAt, DEGREE, type CameraShip, type Mission } from '@podbay/sim';
import type { GuideState } from './guide';

export interface ShipReadout extends GuideState {
  title: string;
  isAuthoring: boolean;
  cameras: number;
  heightMetres: number;
  /** Of the camera that it is looking through, or else the one that it would create, in degrees. */
  clamps: { pan: [number, number]; tilt: [number, number] } | null;
}

export function readoutOf(ship: CameraShip, mission: Mission): ShipReadout {
  const { mode, authoring, isAuthoring, view } = ship;
  const { cameras, changes } = authoring.draft;
  const camera = mode.by === 'trackside' ? ship.thisCamera : cameraAt(view, authoring.sweep, 0);
  const clamps = isAuthoring &&
    camera && { pan: degreesOf(camera.yawClamp), tilt: degreesOf(camera.pitchClamp) };
  return {
    by: mode.by,
    title: titleOf(ship, mission),
    isAuthoring,
    isClamping: mode.by === 'manual' && mode.isClamping,
    cameras: cameras.length,
    changes,
    heightMetres: isAuthoring ? Math.round(view.eye.y) : 0,
    clamps: clamps || null,
  };
}

function titleOf({ mode, authoring }: CameraShip, { seats }: Mission): string {
  if (mode.by === 'trackside') return authoring.nameOf(mode.cameraman.camera);
  if (mode.by === 'pilot') return seats[mode.seat]?.callsign ?? 'Director';
  if (mode.by === 'manual') return mode.isClamping ? 'Setting clamps' : 'Manual';
  return 'Director';
}

function degreesOf({ minRadians, maxRadians }: Clamp): [number, number] {
  return [Math.round(minRadians / DEGREE), Math.round(maxRadians / DEGREE)];
}
