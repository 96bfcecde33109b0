// Where round its goal the camera ship would like to be: behind it, facing its fight, in clear sight.
import type { Ground } from '../ground/ground';
import {
  ahead,
  aimedRay,
  along,
  bearing,
  DEGREE,
  groundDistance,
  wrapAngle,
  type Point,
} from '../maths';
import type { Pose } from '../world/reckon';
import type { Presence } from '../world/world';

/** The mech in the picture, or its wreck. */
export interface Subject {
  pose: Pose;
  /** The middle of its torso, which the ship circles and keeps in sight. */
  centre: Point;
  /** How far from it the ship flies. */
  rangeMetres: number;
}

/** Off the line of fire by this much, the goal does not hide what it is shooting at. */
const SHOULDER_ANGLE = 20 * DEGREE;
const FIGHT_RANGE_METRES = 400;
/** Ways round an obstacle, best first. */
const DETOURS = [0, -40, 30, -70, 60, -100, 90, -140, 130].map((angle) => angle * DEGREE);
const CLIMB_STEP = 6 * DEGREE;
export const MAX_ELEVATION = 80 * DEGREE;
/** The view must stay clear for this long, so that the ship has moved before a solid arrives. */
const FORESIGHT_SECONDS = [0, 0.3, 0.6, 0.9];
/** Sight lines are tried this far past the ship, to keep solids away from its back. */
const ROOM_BEHIND_METRES = 8;

/** Where a ship is that faces the subject along `yaw`, from `elevation` above its level. */
export function placeAround(centre: Point, yaw: number, elevation: number, metres: number): Point {
  return along(aimedRay(centre, yaw, -elevation), -metres);
}

/** The way to face: over the subject's shoulder at its likeliest enemy, or the nearest clear way. */
export function bestYaw(
  ground: Ground,
  subject: Subject,
  enemies: readonly Presence[],
  elevation: number,
): number {
  const ideal = lineOfFire(subject.pose, enemies) + SHOULDER_ANGLE;
  return (
    ideal + (DETOURS.find((turn) => staysClear(ground, subject, ideal + turn, elevation)) ?? 0)
  );
}

/** The lowest elevation, from `lowest` up, that sees over whatever is in the way along each yaw. */
export function clearElevation(
  ground: Ground,
  subject: Subject,
  yaws: readonly number[],
  lowest: number,
): number {
  for (let elevation = lowest; elevation < MAX_ELEVATION; elevation += CLIMB_STEP) {
    if (yaws.every((yaw) => staysClear(ground, subject, yaw, elevation))) return elevation;
  }
  return MAX_ELEVATION;
}

function lineOfFire(pose: Pose, enemies: readonly Presence[]): number {
  const facing = pose.heading + pose.twist;
  let best = { yaw: facing, remoteness: FIGHT_RANGE_METRES };
  for (const enemy of enemies) {
    const yaw = bearing(pose, enemy.pose);
    const remoteness = groundDistance(pose, enemy.pose) * (1 + Math.abs(wrapAngle(yaw - facing)));
    if (remoteness < best.remoteness) best = { yaw, remoteness };
  }
  return best.yaw;
}

function staysClear(ground: Ground, subject: Subject, yaw: number, elevation: number): boolean {
  const { pose, centre, rangeMetres } = subject;
  return FORESIGHT_SECONDS.every((seconds) => {
    const soon = { ...ahead(centre, pose.heading, pose.speed * seconds), y: centre.y };
    // A mech will not walk through a wall, so what lies beyond one is no concern.
    if (!ground.canSee(centre, soon)) return true;
    return ground.canSee(soon, placeAround(soon, yaw, elevation, rangeMetres + ROOM_BEHIND_METRES));
  });
}
