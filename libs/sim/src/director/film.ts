// The camera for any shot. The measure judges this, and the foresight director rehearses with it.
import { itemAt } from '@podbay/formats';
import { bearing, clamp, DEGREE, distance } from '../maths';
import { centreOf } from '../mech/sight';
import type { Mission } from '../mission/mission';
import { toSeconds } from '../time';
import { aimCamera } from '../trackside';
import type { Pose } from '../world/reckon';
import type { Presence, World } from '../world/world';
import { flownToward } from './airspace';
import type { CameraShot, FlownShot, ForesightShot, TracksideShot } from './director';
import { clearYaw, SHOULDER_ANGLE, subjectAt } from './framing';
import { swingGimbal, viewThrough, type Gimbal } from './gimbal';
import {
  flyShip,
  isGlide,
  SHIP_ELEVATION,
  steer,
  viewFrom,
  type CameraView,
  type Ship,
} from './ship';

/** The camera at one tick of a shot. */
export interface Take {
  shot: CameraShot;
  tick: number;
  view: CameraView;
  /** Null for a trackside camera. */
  ship: Ship | null;
  /** It steadies a ship's view. A rehearsal does without. */
  gimbal?: Gimbal;
}

/** All that a foresight shot's camera depends on. */
export interface Scene {
  mission: Mission;
  tick: number;
  /** The subject's, or its wreck's. */
  pose: Pose;
  mechs: readonly Presence[];
}

interface Rig {
  rangeInMechHeights: number;
  /** Above the operator's setting. */
  lift: number;
  /** How far round from its line it starts, and how fast it goes on round. */
  offset: number;
  radiansPerSecond: number;
}

const RIGS: Record<FlownShot['kind'], Rig> = {
  chase: { rangeInMechHeights: 3.8, lift: 6 * DEGREE, offset: 10 * DEGREE, radiansPerSecond: 0 },
  shoulder: { rangeInMechHeights: 2.9, lift: 0, offset: SHOULDER_ANGLE, radiansPerSecond: 0 },
  orbit: {
    rangeInMechHeights: 4.2,
    lift: 8 * DEGREE,
    offset: -100 * DEGREE,
    radiansPerSecond: 16 * DEGREE,
  },
  wide: {
    rangeInMechHeights: 8,
    lift: 12 * DEGREE,
    offset: 28 * DEGREE,
    radiansPerSecond: -2 * DEGREE,
  },
};
const MAX_METRES_PER_SECOND = 70;
/** A trackside camera zooms to give its subject this share of the frame's height, if it can. */
const ZOOM = { share: 0.28, narrowest: 8 * DEGREE, widest: 55 * DEGREE };

/** Given the take of a moment `before` in the same shot, the camera glides on from there. */
export function filmShot(
  world: World,
  shot: CameraShot,
  tick: number,
  elevation = SHIP_ELEVATION.usual,
  before: Take | null = null,
): Take {
  const take = filmUnsteadied(world, shot, tick, elevation, before);
  const { ship } = take;
  if (!ship || !before?.ship || !isSameFlight(before, take)) return take;
  const gimbal = swingGimbal(before.gimbal ?? {}, before.ship, ship);
  return { ...take, gimbal, view: viewThrough(gimbal, ship.view, world.mission.ground) };
}

/** The classic ship flies on from one direction to the next, for as long as it has the same mech. */
function isSameFlight(before: Take, { shot, ship }: Take): boolean {
  if (shot.kind !== 'classic') return shot === before.shot;
  return ship?.goal === before.ship?.goal && ship?.life === before.ship?.life;
}

function filmUnsteadied(
  world: World,
  shot: CameraShot,
  tick: number,
  elevation: number,
  before: Take | null,
): Take {
  if (shot.kind === 'classic') {
    const ship = flyShip(world, shot.direction, tick, elevation, before?.ship);
    return { shot, tick, view: ship.view, ship };
  }
  const pose = poseOf(world, shot, tick);
  const scene = { mission: world.mission, tick, pose, mechs: world.mechsAt(tick) };
  return filmScene(scene, shot, before, elevation);
}

export function filmScene(
  scene: Scene,
  shot: ForesightShot,
  before: Take | null,
  elevation = SHIP_ELEVATION.usual,
): Take {
  const { tick } = scene;
  if (shot.kind === 'trackside') return { shot, tick, view: pan(scene, shot, before), ship: null };
  const from = before?.shot === shot ? before : null;
  const ship = fly(scene, shot, from?.ship ?? null, elevation);
  return { shot, tick, view: ship.view, ship };
}

function fly(scene: Scene, shot: FlownShot, from: Ship | null, setting: number): Ship {
  const { mission, pose, tick } = scene;
  const { rangeInMechHeights, lift, offset, radiansPerSecond } = RIGS[shot.kind];
  const subject = subjectAt(itemAt(mission.seats, shot.subject), pose, rangeInMechHeights);
  const round = shot.side * (offset + radiansPerSecond * toSeconds(tick - shot.fromTick));
  const elevation = setting + lift;
  const yaw = clearYaw(mission, subject, lineOf(scene, shot) + round, elevation);
  const seconds = toSeconds(tick - (from?.tick ?? tick));
  const flight = steer(mission, subject, { yaw, elevation }, from, seconds);
  const eye =
    from && isGlide(seconds)
      ? flownToward(mission.ground, from.eye, flight.eye, MAX_METRES_PER_SECOND * seconds)
      : flight.eye;
  return {
    ...flight,
    eye,
    view: viewFrom(eye, subject.centre),
    goal: shot.subject,
    life: shot.life,
    tick,
  };
}

function lineOf({ pose, mechs }: Scene, { kind, foe, openingYaw }: FlownShot): number {
  if (kind === 'chase') return pose.heading;
  if (kind !== 'shoulder') return openingYaw;
  const enemy = mechs.find(({ seat }) => seat.index === foe);
  return enemy ? bearing(pose, enemy.pose) : pose.heading + pose.twist;
}

function pan(
  { mission, pose }: Scene,
  { camera, subject }: TracksideShot,
  before: Take | null,
): CameraView {
  const from = before?.shot.kind === 'trackside' && before.shot.camera === camera ? before : null;
  const seat = itemAt(mission.seats, subject);
  const centre = centreOf({ pose, seat });
  const eye = camera.position;
  const fit = 2 * Math.atan(seat.blueprint.body.height / (2 * ZOOM.share * distance(eye, centre)));
  // At a clamp it stops, and lets the subject walk on.
  const { yaw, pitch } = aimCamera(camera, centre) ?? from?.view ?? viewFrom(eye, centre);
  return { eye, yaw, pitch, fieldOfView: clamp(fit, ZOOM.narrowest, ZOOM.widest) };
}

/** Once the pilot has dropped again, the shot stays on the spot where its mech fell. */
function poseOf(world: World, { subject, life }: ForesightShot, tick: number): Pose {
  const pose = world.replicant(subject)?.poseAt(world.movingTick(tick));
  if (!pose) throw new Error(`A shot is of seat ${subject}, which has never dropped`);
  if (world.latest('drop', subject)?.life === life) return pose;
  const fall = world.eventsOf('kill').find((kill) => kill.seat === subject && kill.life === life);
  return fall
    ? { ...pose, x: fall.x, y: fall.y, z: fall.z, heading: fall.heading, speed: 0 }
    : pose;
}
