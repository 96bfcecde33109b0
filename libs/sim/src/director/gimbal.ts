// A ship's camera has some weight. It keeps up exactly with any steady move, and rounds off a sudden
// one, as when its mech is stopped dead or its ship rides up over a roof.
import type { Ground } from '../ground/ground';
import { add, along, clamp, distance, rayToward, wrapAngle, type Point } from '../maths';
import { toSeconds } from '../time';
import { isGlide, type CameraView, type Ship } from './ship';
import { settle, type Swing } from './spring';

const AXES = ['x', 'y', 'z', 'yaw', 'pitch'] as const;
type Axis = (typeof AXES)[number];

/** On each axis, how far the camera is from its ship's view, and the camera's own speed. */
export type Gimbal = Partial<Record<Axis, Swing>>;

/** Per second. A mech that is stopped at a run carries the camera on by less than a metre. */
const BRISKNESS = 8;
const CLEARANCE_METRES = 0.75;

/** `gimbal` is as it was at `before`, a moment earlier. A camera that has just cut has an empty one. */
export function swingGimbal(gimbal: Gimbal, before: Ship, ship: Ship): Gimbal {
  const seconds = toSeconds(ship.tick - before.tick);
  if (!isGlide(seconds)) return {};
  if (seconds === 0) return gimbal;
  const swung: Gimbal = {};
  for (const axis of AXES) {
    const shipPerSecond = movedAlong(axis, before.view, ship.view) / seconds;
    const { at, perSecond } = gimbal[axis] ?? { at: 0, perSecond: shipPerSecond };
    const lag = settle({ at, perSecond: perSecond - shipPerSecond }, 0, BRISKNESS, seconds);
    swung[axis] = { at: lag.at, perSecond: lag.perSecond + shipPerSecond };
  }
  return swung;
}

export function viewThrough(gimbal: Gimbal, view: CameraView, ground: Ground): CameraView {
  const lag = (axis: Axis): number => gimbal[axis]?.at ?? 0;
  const eye = add(view.eye, { x: lag('x'), y: lag('y'), z: lag('z') });
  return {
    ...view,
    eye: shortOfSolids(ground, view.eye, eye),
    yaw: view.yaw + lag('yaw'),
    pitch: view.pitch + lag('pitch'),
  };
}

function shortOfSolids(ground: Ground, from: Point, to: Point): Point {
  const metres = distance(from, to);
  if (metres === 0) return to;
  const ray = rayToward(from, to);
  const clearMetres = ground.cast(ray, metres + CLEARANCE_METRES) - CLEARANCE_METRES;
  return along(ray, clamp(clearMetres, 0, metres));
}

function movedAlong(axis: Axis, from: CameraView, to: CameraView): number {
  if (axis === 'yaw' || axis === 'pitch') return wrapAngle(to[axis] - from[axis]);
  return to.eye[axis] - from.eye[axis];
}
