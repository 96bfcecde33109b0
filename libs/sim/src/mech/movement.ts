// The one movement function. Pods, bots and tests all call it.
import type { Drive, Vehicle } from '@podbay/formats';
import { MAX_SLOPE, type Ground } from '../ground/ground';
import { ahead, groundDistance, lerp, moveToward, wrapAngle, type Point } from '../maths';
import { SECONDS_PER_TICK } from '../time';
import type { Presence } from '../world/world';
import { runShare, type Body } from './gait';

export interface DriveDemand {
  /** In metres a second, forward. */
  speed: number;
  /** From -1 to 1: right. */
  turn: number;
}

export interface Surroundings {
  ground: Ground;
  /** Every mech in play but this one. */
  others: readonly Presence[];
}

export function turnRateAt(drive: Drive, speed: number): number {
  const blended = lerp(drive.walkTurnRate, drive.runTurnRate, runShare(drive, speed));
  return blended / Math.max(1, Math.abs(speed) / drive.runSpeed) ** 2;
}

/** Moves a body through one tick, and returns the speed at which it hit something, or 0. */
export function stepMovement(
  body: Body,
  demand: DriveDemand,
  vehicle: Vehicle,
  { ground, others }: Surroundings,
): number {
  const { drive } = vehicle;
  const speed = moveToward(body.speed, demand.speed, drive.acceleration * SECONDS_PER_TICK);
  const turnRate = 0 - demand.turn * turnRateAt(drive, speed);
  const metres = ((body.speed + speed) / 2) * SECONDS_PER_TICK;
  const spot = ahead(body, body.heading + (turnRate * SECONDS_PER_TICK) / 2, metres);
  const feet = metres === 0 ? body : ground.step(body, spot, vehicle.body);

  // A wall rejects the move but never the turn, so that no pilot is ever stuck.
  body.heading = wrapAngle(body.heading + turnRate * SECONDS_PER_TICK);
  body.turnRate = turnRate;
  body.acceleration = drive.acceleration;
  if (!feet || walksIntoAny(body, feet, vehicle, others)) {
    body.speed = body.targetSpeed = body.climbRate = 0;
    return Math.abs(speed);
  }

  // A step up or down is not a slope to reckon along.
  const rise = feet.y - body.y;
  body.climbRate = Math.abs(rise) <= Math.abs(metres) * MAX_SLOPE ? rise / SECONDS_PER_TICK : 0;
  body.x = feet.x;
  body.y = feet.y;
  body.z = feet.z;
  body.speed = speed;
  body.targetSpeed = demand.speed;
  return 0;
}

function walksIntoAny(
  from: Point,
  to: Point,
  { body }: Vehicle,
  others: readonly Presence[],
): boolean {
  for (const { pose, seat } of others) {
    const theirs = seat.blueprint.body;
    const reach = body.radius + theirs.radius;
    if (Math.abs(to.x - pose.x) > reach) continue;
    const gap = groundDistance(to, pose);
    const sharesHeight = to.y < pose.y + theirs.height && pose.y < to.y + body.height;
    if (gap < reach && sharesHeight && gap < groundDistance(from, pose)) return true;
  }
  return false;
}
