// The camera ship in an operator's hands. It has some weight, and cushions itself off whatever is near.
import type { Ground } from '../ground/ground';
import type { CameraView } from '../director/ship';
import { clamp, DEGREE, lerp, scaled, subtract, turned, wrapAngle, type Point } from '../maths';

/** What the operator is asking of it, each from -1 to 1. */
export interface Helm {
  forward: number;
  right: number;
  up: number;
  panRight: number;
  tiltUp: number;
  /** Widens the lens, to take in a camera's clamps. */
  isWide: boolean;
}

export interface FreeFlight {
  view: CameraView;
  metresPerSecond: Point;
  radiansPerSecond: { yaw: number; pitch: number };
}

export const CEILING_METRES = 300;
export const STEEPEST_RADIANS = 85 * DEGREE;
/** It runs along a wall at the first distance, and comes no nearer to anything than the second. */
const STANDOFF_METRES = 4;
const CLEARANCE_METRES = 2;
const METRES_PER_SECOND = { forward: 45, right: 30, up: 24 };
const RADIANS_PER_SECOND = { pan: 70 * DEGREE, tilt: 45 * DEGREE };
const FIELD_OF_VIEW = { usual: 45 * DEGREE, wide: 100 * DEGREE };
/** How briskly each comes to what is asked of it, per second. */
const BRISKNESS = { speed: 3, turn: 9, lens: 4, cushion: 4 };
/** Nothing further off than this slows it. */
const LOOKOUT_METRES = CLEARANCE_METRES + METRES_PER_SECOND.forward;
const AXES = ['x', 'y', 'z'] as const;

/** At rest where another camera was, or as near to there as a ship may be. */
export function takeOver(ground: Ground, view: CameraView): FreeFlight {
  const { extent } = ground;
  const eye = {
    x: clamp(view.eye.x, -extent, extent),
    y: clamp(view.eye.y, 0, CEILING_METRES),
    z: clamp(view.eye.z, -extent, extent),
  };
  const isBuried = ground.cast({ origin: eye, direction: { x: 0, y: 1, z: 0 } }, 1) === 0;
  if (isBuried) eye.y = ground.floorAt(eye) + CLEARANCE_METRES;
  return {
    view: { ...view, eye },
    metresPerSecond: { x: 0, y: 0, z: 0 },
    radiansPerSecond: { yaw: 0, pitch: 0 },
  };
}

/** The throttle flies it level, wherever it is looking. */
export function flyFree(ground: Ground, from: FreeFlight, helm: Helm, seconds: number): FreeFlight {
  if (seconds <= 0) return from;
  const { view, radiansPerSecond: turning } = from;
  const turn = eased(BRISKNESS.turn, seconds);
  const radiansPerSecond = {
    yaw: lerp(turning.yaw, -helm.panRight * RADIANS_PER_SECOND.pan, turn),
    pitch: lerp(turning.pitch, helm.tiltUp * RADIANS_PER_SECOND.tilt, turn),
  };
  const yaw = wrapAngle(view.yaw + radiansPerSecond.yaw * seconds);
  const pitch = view.pitch + radiansPerSecond.pitch * seconds;
  const lens = FIELD_OF_VIEW[helm.isWide ? 'wide' : 'usual'];

  const { forward, right, up } = METRES_PER_SECOND;
  const course = { x: helm.right * right, y: helm.up * up, z: -helm.forward * forward };
  const asked = alongWalls(ground, view.eye, turned(course, yaw));
  const [eye, metresPerSecond] = [{ ...view.eye }, { ...from.metresPerSecond }];
  // One axis at a time, so that each leg of the move is one that has been seen to be clear.
  for (const axis of AXES) {
    const speed = lerp(metresPerSecond[axis], asked[axis], eased(BRISKNESS.speed, seconds));
    const metres = cushioned(ground, eye, axis, speed * seconds, seconds);
    eye[axis] += metres;
    metresPerSecond[axis] = metres / seconds;
  }
  return {
    view: {
      eye,
      yaw,
      pitch: clamp(pitch, -STEEPEST_RADIANS, STEEPEST_RADIANS),
      fieldOfView: lerp(view.fieldOfView, lens, eased(BRISKNESS.lens, seconds)),
    },
    metresPerSecond,
    radiansPerSecond,
  };
}

/** The share of a gap that is closed in some time, which is the same at any frame rate. */
function eased(briskness: number, seconds: number): number {
  return 1 - Math.exp(-briskness * seconds);
}

/** Takes from a velocity what would carry it into a wall, and leaves what runs along that. */
function alongWalls(ground: Ground, eye: Point, velocity: Point): Point {
  const nearness = (axis: 'x' | 'z', sign: 1 | -1): number => {
    const room = roomFor(ground, eye, axis, sign);
    return room < LOOKOUT_METRES ? 1 / Math.max(room, CLEARANCE_METRES) : 0;
  };
  // A flat wall's nearness along each axis is its normal, over its distance.
  const [x, z] = [nearness('x', 1) - nearness('x', -1), nearness('z', 1) - nearness('z', -1)];
  if (x === 0 && z === 0) return velocity;
  const metres = 1 / Math.hypot(x, z);
  const allowed = Math.max(0, metres - STANDOFF_METRES) * BRISKNESS.cushion;
  const excess = Math.max(0, (velocity.x * x + velocity.z * z) * metres - allowed);
  return subtract(velocity, scaled({ x, y: 0, z }, metres * excess));
}

/** It slows as it nears its clearance, backs out from inside that, and keeps to the middle of a slot. */
function cushioned(
  ground: Ground,
  eye: Point,
  axis: keyof Point,
  metres: number,
  seconds: number,
): number {
  const share = eased(BRISKNESS.cushion, seconds);
  const most = (roomFor(ground, eye, axis, 1) - CLEARANCE_METRES) * share;
  const least = (CLEARANCE_METRES - roomFor(ground, eye, axis, -1)) * share;
  return least <= most ? clamp(metres, least, most) : (least + most) / 2;
}

/** How far it is along an axis to a solid, the ground, the map's edge or the ceiling. */
function roomFor(ground: Ground, eye: Point, axis: keyof Point, sign: 1 | -1): number {
  const edge = (axis === 'y' ? CEILING_METRES : ground.extent) - sign * eye[axis];
  const ray = { origin: eye, direction: { x: 0, y: 0, z: 0, [axis]: sign } };
  return Math.min(edge, ground.cast(ray, LOOKOUT_METRES));
}
