// Where a pilot's eye is, where it points, and what a ray from it strikes.
import type { Look } from '@podbay/formats';
import { aimedRay, clamp, DEGREE, rayInFrame, turned, type Point, type Ray } from '../maths';
import type { Pose } from '../world/reckon';
import type { Presence } from '../world/world';
import type { Blueprint } from './blueprint';
import type { Surroundings } from './movement';

export const LOOK_ANGLES: Record<Look, { yaw: number; pitch: number }> = {
  forward: { yaw: 0, pitch: 0 },
  left: { yaw: 60 * DEGREE, pitch: 0 },
  right: { yaw: -60 * DEGREE, pitch: 0 },
  behind: { yaw: 180 * DEGREE, pitch: 0 },
  down: { yaw: 0, pitch: -10 * DEGREE },
};

export interface View {
  eye: Point;
  yaw: number;
  pitch: number;
}

/** Elevation pitches the eye and the boresight, not the body. */
export function viewOf({ eye }: Blueprint, pose: Pose): View {
  const look = LOOK_ANGLES[pose.look];
  const { x, y, z } = turned(eye, pose.heading + pose.twist);
  return {
    eye: { x: pose.x + x, y: pose.y + y, z: pose.z + z },
    yaw: pose.heading + pose.twist + look.yaw,
    pitch: look.pitch + pose.elevation,
  };
}

export function boresightOf({ eye, yaw, pitch }: View): Ray {
  return aimedRay(eye, yaw, pitch);
}

/** The middle of a mech's torso, which is where to aim at it. */
export function centreOf({ pose, seat }: Pick<Presence, 'pose' | 'seat'>): Point {
  return { x: pose.x, y: pose.y + seat.blueprint.centreHeight, z: pose.z };
}

export interface Strike {
  /** The whole range, when it struck nothing. */
  distance: number;
  mech: { presence: Presence; zone: number } | null;
}

export function trace(ray: Ray, range: number, { ground, others }: Surroundings): Strike {
  const strike: Strike = { distance: ground.cast(ray, range), mech: null };
  for (const presence of others) {
    if (!passesNear(ray, strike.distance, presence)) continue;
    const { pose, zones, seat } = presence;
    const legs = rayInFrame(ray, pose, pose.heading);
    const torso = rayInFrame(ray, pose, pose.heading + pose.twist);
    for (const { shape, zone, twists } of seat.blueprint.hitShapes) {
      // A destroyed zone has been shot away.
      const distance = (zones[zone] ?? 0) < 1 ? shape.cast(twists ? torso : legs) : Infinity;
      if (distance >= strike.distance) continue;
      strike.distance = distance;
      strike.mech = { presence, zone };
    }
  }
  return strike;
}

function passesNear({ origin, direction }: Ray, range: number, presence: Presence): boolean {
  const centre = centreOf(presence);
  const x = centre.x - origin.x;
  const y = centre.y - origin.y;
  const z = centre.z - origin.z;
  const reach = x * direction.x + y * direction.y + z * direction.z;
  const { radius, height } = presence.seat.blueprint.body;
  const nearest = clamp(reach, 0, range);
  return x * x + y * y + z * z - nearest * (2 * reach - nearest) < (radius + height) ** 2;
}
