// The camera ship: it tracks its goal's position, and aims at the direction's focus.
import { itemAt } from '@podbay/formats';
import type { View } from '../mech/sight';
import {
  add,
  bearing,
  clamp,
  DEGREE,
  groundDistance,
  turned,
  wrapAngle,
  type Point,
} from '../maths';
import type { Mission } from '../mission/mission';
import { toSeconds } from '../time';
import type { World } from '../world/world';
import { keptClear } from './airspace';
import type { Direction } from './classic';
import { berthAround, bestClimb, bestYaw, subjectAt, type Subject } from './framing';
import { settle, type Swing } from './spring';

export interface CameraView extends View {
  /** Vertical, in radians. */
  fieldOfView: number;
}

/** Where a ship is, and how it is moving round its subject. */
export interface Flight {
  eye: Point;
  /** Its way round the goal, and how far it has climbed above the operator's height, in radians. */
  orbit: Swing;
  climb: Swing;
}

export interface Ship extends Flight {
  view: CameraView;
  /** The mech that it is tracking, and when. */
  goal: number;
  life: number;
  tick: number;
}

/** The operator's setting for its height, as an angle above the goal. */
export const SHIP_ELEVATION = { lowest: -6 * DEGREE, usual: 8 * DEGREE, highest: 65 * DEGREE };
export const HEIGHT_STEP = 2 * DEGREE;

const FIELD_OF_VIEW = 40 * DEGREE;
/** At this range the goal fills about two fifths of the frame's height. */
const RANGE_IN_MECH_HEIGHTS = 3.5;
/** How briskly each swing settles, per second. It climbs in a hurry, and sinks at leisure. */
const BRISKNESS = { orbit: 1.6, climb: 4.5, sink: 1.8 };
/** It steers for no more than this far round at once, which caps the speed of its orbit. */
const MAX_ORBIT_LEAD = 55 * DEGREE;
const ORBIT_FORESIGHT_SECONDS = 0.6;
/** Once over a solid, it comes down no faster than this. */
const MAX_SINK_METRES_PER_SECOND = 20;
/** A longer step is a seek. */
const MAX_GLIDE_SECONDS = 2;

/**
 * The ship at a tick. On a cut or a seek, the world alone says where it is. Given where it was a
 * moment `before` in the same shot, it glides toward that place instead of jumping to it.
 */
export function flyShip(
  world: World,
  { goal, focus }: Direction,
  tick: number,
  elevation = SHIP_ELEVATION.usual,
  before: Ship | null = null,
): Ship {
  const { mission } = world;
  const subject = subjectOf(world, goal, tick);
  const life = world.latest('drop', goal)?.life ?? 0;
  const seconds = toSeconds(tick - (before?.tick ?? tick));
  const from = before?.goal === goal && before.life === life ? before : null;

  const enemies = world.mechsAt(tick).filter(({ seat }) => seat.index !== goal);
  const yaw = bestYaw(mission, subject, enemies, elevation);
  const flight = steer(mission, subject, { yaw, elevation }, from, seconds);
  const view = viewFrom(flight.eye, add(subject.pose, turned(focus, subject.pose.heading)));
  return { ...flight, view, goal, life, tick };
}

/** Glides on for `seconds` toward facing the subject along `yaw`, over whatever is in the way. */
export function steer(
  mission: Mission,
  subject: Subject,
  { yaw, elevation }: { yaw: number; elevation: number },
  before: Flight | null,
  seconds: number,
): Flight {
  const from = isGlide(seconds) ? before : null;
  const orbit = from ? orbitToward(from.orbit, yaw, seconds) : heldAt(yaw);

  const yaws = [orbit.at, orbit.at + orbit.perSecond * ORBIT_FORESIGHT_SECONDS];
  const needed = bestClimb(mission, subject, yaws, elevation);
  const climb = from ? climbToward(from.climb, needed, seconds) : heldAt(needed);

  const berth = berthAround(subject, orbit.at, elevation + climb.at);
  const lowest = from ? from.eye.y - MAX_SINK_METRES_PER_SECOND * seconds : -Infinity;
  const eye = keptClear(mission.map, { ...berth, y: Math.max(berth.y, lowest) });
  return { eye, orbit, climb };
}

/** The operator's setting, changed as far as it goes. */
export function raised(elevation: number, radians: number): number {
  return clamp(elevation + radians, SHIP_ELEVATION.lowest, SHIP_ELEVATION.highest);
}

export function isGlide(seconds: number): boolean {
  return seconds >= 0 && seconds <= MAX_GLIDE_SECONDS;
}

export function viewFrom(eye: Point, target: Point): CameraView {
  const pitch = Math.atan2(target.y - eye.y, groundDistance(eye, target));
  return { eye, yaw: bearing(eye, target), pitch, fieldOfView: FIELD_OF_VIEW };
}

/** A dead pilot's replicant is the wreck, until they drop again. */
function subjectOf(world: World, seat: number, tick: number): Subject {
  const pose = world.replicant(seat)?.poseAt(world.movingTick(tick));
  if (!pose) throw new Error(`The ship was directed to seat ${seat}, which has never dropped`);
  return subjectAt(itemAt(world.mission.seats, seat), pose, RANGE_IN_MECH_HEIGHTS);
}

function heldAt(radians: number): Swing {
  return { at: radians, perSecond: 0 };
}

function orbitToward(orbit: Swing, yaw: number, seconds: number): Swing {
  const lead = clamp(wrapAngle(yaw - orbit.at), -MAX_ORBIT_LEAD, MAX_ORBIT_LEAD);
  return settle(orbit, orbit.at + lead, BRISKNESS.orbit, seconds);
}

function climbToward(climb: Swing, needed: number, seconds: number): Swing {
  return settle(climb, needed, needed > climb.at ? BRISKNESS.climb : BRISKNESS.sink, seconds);
}
