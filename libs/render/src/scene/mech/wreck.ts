// Where the pieces of a mech are after it has blown apart: in flight, at rest, and sinking away.
import type { Packet } from '@podbay/formats';
import { between, clamp, lerp, seededRandom, type Ground } from '@podbay/sim';
import { Euler, Matrix4, Vector3 } from 'three';
import { WRECK_SECONDS } from '../effects/death';

const SINKING_SECONDS = 3;
const SINKING_METRES = 4;
const START_HEIGHT_METRES = 3;

const place = new Vector3();
const tumble = new Euler();
const offset = new Matrix4();

/** One piece, `seconds` after the blast. It turns about `middle`, a point of its own frame. */
export function placeDebris(
  frame: Matrix4,
  piece: { index: number; middle: Vector3; isCore: boolean },
  { kill, ground }: { kill: Packet<'kill'>; ground: Ground },
  seconds: number,
): void {
  const random = seededRandom(kill.tick, kill.seat, piece.index);
  const reach = piece.isCore ? 1 : 3 + 15 * random() ** 2;
  const flightSeconds = piece.isCore ? 0.7 : between(random, 1.1, 2.3);
  const flown = Math.min(1, seconds / flightSeconds);

  place.setFromCylindricalCoords(reach, random() * 2 * Math.PI, 0);
  const { x, z } = place;
  const floor = ground.floorAt(place.add(kill), kill.y + START_HEIGHT_METRES);
  const arc = 12 * flightSeconds ** 2 * flown * (1 - flown);
  const sunk = SINKING_METRES * clamp(1 - (WRECK_SECONDS - seconds) / SINKING_SECONDS, 0, 1);
  const y = lerp(kill.y + START_HEIGHT_METRES, floor + (piece.isCore ? 1.1 : 0.4), flown) + arc;

  const spin = (1 - flown) * (piece.isCore ? 1 : between(random, -9, 9));
  tumble.set(between(random, -0.4, 0.4) + spin, random() * 2 * Math.PI, 1.3 + spin / 2, 'YXZ');
  frame
    .makeRotationFromEuler(tumble)
    .setPosition(kill.x + x * flown, y - sunk, kill.z + z * flown)
    .multiply(offset.makeTranslation(place.copy(piece.middle).negate()));
}
