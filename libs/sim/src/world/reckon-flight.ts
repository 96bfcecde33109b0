// Where a round or a missile is, given the last word on it. Like `reckon`, it is part of the spool format.
import type { Packet } from '@podbay/formats';
import { scaled, subtract, type Point } from '../maths';
import { SECONDS_PER_TICK, toSeconds } from '../time';

export type ShotFlight = Packet<'flight'>;

/** While it burns it speeds up, and turns through an arc until it points at its aim. */
export function reckonFlight(flight: ShotFlight, tick: number): Point {
  const { x, y, z, velocityX, velocityY, velocityZ } = flight;
  const seconds = toSeconds(Math.max(0, tick - flight.tick));
  const speed = Math.sqrt(velocityX ** 2 + velocityY ** 2 + velocityZ ** 2);
  if (flight.burnSeconds === 0 || speed === 0) {
    return { x: x + velocityX * seconds, y: y + velocityY * seconds, z: z + velocityZ * seconds };
  }

  // The aim is so far ahead and so far aside, and the whole turn lies in that plane.
  const course = { x: velocityX / speed, y: velocityY / speed, z: velocityZ / speed };
  const toAim = { x: flight.aimX - x, y: flight.aimY - y, z: flight.aimZ - z };
  const ahead = toAim.x * course.x + toAim.y * course.y + toAim.z * course.z;
  const side = subtract(toAim, scaled(course, ahead));
  const aside = Math.sqrt(side.x ** 2 + side.y ** 2 + side.z ** 2);

  const metres = metresFlown(flight, speed, seconds);
  let [forward, sideways] = [metres, 0];
  if (flight.turnRate > 0 && aside > 0) {
    const { radius, radians } = turnOf(flight, speed, ahead, aside);
    const turned = Math.min(radians, metres / radius);
    const [sin, cos, straight] = [Math.sin(turned), Math.cos(turned), metres - radius * turned];
    forward = radius * sin + straight * cos;
    sideways = (radius * (1 - cos) + straight * sin) / aside;
  }
  return {
    x: x + course.x * forward + side.x * sideways,
    y: y + course.y * forward + side.y * sideways,
    z: z + course.z * forward + side.z * sideways,
  };
}

/** In metres a second. */
export function velocityOfFlight(flight: ShotFlight, tick: number): Point {
  const from = Math.max(tick, flight.tick);
  const moved = subtract(reckonFlight(flight, from + 1), reckonFlight(flight, from));
  return scaled(moved, 1 / SECONDS_PER_TICK);
}

function metresFlown({ thrust, burnSeconds }: ShotFlight, speed: number, seconds: number): number {
  const burnt = Math.min(seconds, burnSeconds);
  return speed * seconds + thrust * burnt * (seconds - burnt / 2);
}

/** A circle at its mean speed through the turn, which it leaves on the tangent to its aim. */
function turnOf(
  flight: ShotFlight,
  speed: number,
  ahead: number,
  aside: number,
): { radius: number; radians: number } {
  const { thrust, turnRate, burnSeconds } = flight;
  const seconds = Math.min(burnSeconds, Math.atan2(aside, ahead) / turnRate);
  const radius = (speed + (thrust * seconds) / 2) / turnRate;
  const fromCentre = Math.sqrt(ahead ** 2 + (aside - radius) ** 2);
  const most = metresFlown(flight, speed, burnSeconds) / radius;
  // It never comes to point at what is inside the circle, or behind it.
  if (fromCentre <= radius || ahead < 0) return { radius, radians: most };
  const tangent = Math.atan2(aside - radius, ahead) + Math.asin(radius / fromCentre);
  return { radius, radians: Math.min(most, tangent) };
}
