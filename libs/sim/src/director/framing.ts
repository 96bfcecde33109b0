// Where round its goal the camera ship would like to be: behind it, facing its fight, in clear sight.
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
import type { Mission, Seat } from '../mission/mission';
import type { Pose } from '../world/reckon';
import type { Presence } from '../world/world';
import { keptClear } from './airspace';

/** The mech in the picture, or its wreck. */
export interface Subject {
  pose: Pose;
  /** The middle of its torso, which the ship circles and keeps in sight. */
  centre: Point;
  /** How far from it the ship flies. */
  rangeMetres: number;
}

/** Off the line of fire by this much, the goal does not hide what it is shooting at. */
export const SHOULDER_ANGLE = 20 * DEGREE;
const FIGHT_RANGE_METRES = 400;
const MAX_ELEVATION = 80 * DEGREE;
/** Ways round a solid and ways over it, least first. */
const DETOURS = [0, -20, 20, -40, 40, -65, 65, -90, 90, -130, 130, 180].map(
  (each) => each * DEGREE,
);
const CLIMBS = [0, 5, 10, 16, 23, 31, 40, 50, 60, 72].map((each) => each * DEGREE);
/** It would turn or climb this far to clear a wholly blocked view, and so a little for a tree. */
const WORTHWHILE = { detour: 400 * DEGREE, climb: 90 * DEGREE };
/** It looks this far ahead, so that it has moved before a solid arrives. */
const FORESIGHT_SECONDS = [0, 0.3, 0.6, 0.9];

/** Where a ship is that faces the subject along `yaw`, from `elevation` above its level. */
export function placeAround(centre: Point, yaw: number, elevation: number, metres: number): Point {
  return along(aimedRay(centre, yaw, -elevation), -metres);
}

/** The same, for a ship at its range from the subject. */
export function berthAround(subject: Subject, yaw: number, elevation: number): Point {
  return placeAround(subject.centre, yaw, Math.min(elevation, MAX_ELEVATION), subject.rangeMetres);
}

export function subjectAt({ blueprint }: Seat, pose: Pose, rangeInMechHeights: number): Subject {
  const centre = { x: pose.x, y: pose.y + blueprint.centreHeight, z: pose.z };
  return { pose, centre, rangeMetres: blueprint.body.height * rangeInMechHeights };
}

/** The way to face: over the subject's shoulder at its likeliest enemy, or a clearer way near that. */
export function bestYaw(
  mission: Mission,
  subject: Subject,
  enemies: readonly Presence[],
  elevation: number,
): number {
  return clearYaw(mission, subject, lineOfFire(subject.pose, enemies) + SHOULDER_ANGLE, elevation);
}

/** The `ideal` way to face, or a clearer way near it. */
export function clearYaw(
  mission: Mission,
  subject: Subject,
  ideal: number,
  elevation: number,
): number {
  const blockedBy = (detour: number): number =>
    blockage(mission, subject, ideal + detour, elevation);
  return ideal + leastBad(DETOURS, WORTHWHILE.detour, blockedBy);
}

/** How far above `elevation` to climb, to see over whatever is in the way along these yaws. */
export function bestClimb(
  mission: Mission,
  subject: Subject,
  yaws: readonly number[],
  elevation: number,
): number {
  const blockedAt = (climb: number): number =>
    yaws.reduce((sum, yaw) => sum + blockage(mission, subject, yaw, elevation + climb), 0) /
    yaws.length;
  return leastBad(CLIMBS, WORTHWHILE.climb, blockedAt);
}

/** The angle that best trades its own size against how much of the view it leaves blocked. */
function leastBad(
  angles: readonly number[],
  worthwhile: number,
  blockedAt: (angle: number) => number,
): number {
  let best = { angle: 0, cost: Infinity };
  for (const angle of angles) {
    const effort = Math.abs(angle) / worthwhile;
    if (effort >= best.cost) break;
    const cost = effort + blockedAt(angle);
    if (cost < best.cost) best = { angle, cost };
  }
  return best.angle;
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

/** The share of the coming moments when a solid hides the subject or crowds the ship; 1 if now. */
function blockage(
  { map, ground }: Mission,
  subject: Subject,
  yaw: number,
  elevation: number,
): number {
  const { pose, centre } = subject;
  const blocked = FORESIGHT_SECONDS.filter((seconds) => {
    const soon = { ...ahead(centre, pose.heading, pose.speed * seconds), y: centre.y };
    const eye = berthAround({ ...subject, centre: soon }, yaw, elevation);
    // A mech will not walk through a wall, so what lies beyond one is no concern.
    return (
      (keptClear(map, eye).y > eye.y || !ground.canSee(soon, eye)) && ground.canSee(centre, soon)
    );
  });
  return blocked[0] === 0 ? 1 : blocked.length / FORESIGHT_SECONDS.length;
}
