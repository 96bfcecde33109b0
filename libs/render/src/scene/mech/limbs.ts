// The parts of a mech that come off, and how one tumbles through the air and comes to rest.
import { itemAt, type Vehicle } from '@podbay/formats';
import { between, clamp, lerp, seededRandom, type Ground, type Point } from '@podbay/sim';
import { Box3, Euler, Matrix4, Vector3 } from 'three';
import { WRECK_SECONDS } from '../effects/death';
import type { Facet } from '../geometry/facet';
import { AT_REST, Rig } from './rig';

const GRAVITY = 24;
const BOUNCE_SECONDS = 0.45;
const BOUNCE_METRES = 0.8;
/** The share of the way that it covers after it first lands. */
const SKID_SHARE = 0.12;
const SINKING_SECONDS = 3;
const UP = new Vector3(0, 1, 0);

export interface Limb {
  /** The zone that takes it along when destroyed. The rest come off only in the mech's last blast. */
  zone: number | null;
  /** With the frame of each about the limb's middle. */
  pieces: readonly { piece: number; frame: Matrix4 }[];
  /** From the feet of a mech that stands facing -Z. */
  middle: Vector3;
  /** How high its middle is when it lies on its side. */
  lyingMetres: number;
}

/** A limb's whole flight. */
export interface Throw {
  from: Vector3;
  to: Vector3;
  seconds: number;
  /** At the start, and at rest. */
  yaws: readonly [number, number];
  pitch: number;
  roll: number;
}

const place = new Vector3();
const tumble = new Euler(0, 0, 0, 'YXZ');
const carried = new Matrix4();

/** What each zone loses, and then whatever else hangs on the torso. */
export function limbsOf(vehicle: Vehicle, facetsOf: (piece: number) => readonly Facet[]): Limb[] {
  const { art, skeleton, torsoJoint } = vehicle;
  const rig = new Rig(vehicle);
  rig.pose(AT_REST, null, 0);

  const limbOf = (zone: number | null, joints: readonly number[]): Limb => {
    const pieces = art.pieces.flatMap(({ segment }, piece) =>
      joints.includes(segment) ? { piece, frame: itemAt(rig.frames, segment).clone() } : [],
    );
    const bounds = new Box3();
    for (const { piece, frame } of pieces) {
      for (const { point } of facetsOf(piece).flatMap(({ corners }) => corners)) {
        bounds.expandByPoint(place.copy(point).applyMatrix4(frame));
      }
    }
    if (bounds.isEmpty()) bounds.expandByPoint(rig.locate(itemAt(joints, 0), place));
    const middle = bounds.getCenter(new Vector3());
    carried.makeTranslation(place.copy(middle).negate());
    for (const { frame } of pieces) frame.premultiply(carried);
    return { zone, pieces, middle, lyingMetres: 0.4 * bounds.getSize(place).x };
  };

  const fittings = art.pieces.filter(({ segment }) => {
    const { parent, zone } = itemAt(skeleton, segment);
    return parent === torsoJoint && zone === itemAt(skeleton, torsoJoint).zone;
  });
  return [
    ...art.damage.flatMap(({ lostJoints }, zone) =>
      lostJoints.length > 0 ? limbOf(zone, lostJoints) : [],
    ),
    ...fittings.map(({ segment }) => limbOf(null, [segment])),
  ];
}

/** Away from the side of the mech that it was on, and about `metres` far. */
export function throwLimb(
  { middle, lyingMetres }: Limb,
  mech: Point & { heading: number },
  { ground, metres, seed }: { ground: Ground; metres: number; seed: number },
): Throw {
  const random = seededRandom(seed, Math.round(10 * middle.x), Math.round(10 * middle.y));
  const from = middle.clone().applyAxisAngle(UP, mech.heading).add(mech);
  const bearing = Math.atan2(middle.x, middle.z) + mech.heading + between(random, -0.6, 0.6);
  const to = new Vector3()
    .setFromCylindricalCoords(metres * between(random, 0.6, 1.2), bearing, 0)
    .add(from);
  to.y = ground.floorAt(to, from.y) + lyingMetres;
  return {
    from,
    to,
    seconds: between(random, 1.2, 1.7),
    yaws: [mech.heading, mech.heading + between(random, -2.5, 2.5)],
    pitch: 2 * Math.PI * Math.sign(random() - 0.5),
    roll: (middle.x > 0 ? -1 : 1) * between(random, 1.3, 1.7),
  };
}

/** Sets its pieces' frames, `seconds` after it came off. @returns where it is, until the next call */
export function placeLimb(
  frames: readonly Matrix4[],
  limb: Limb,
  flight: Throw,
  seconds: number,
  sunkMetres: number,
): Point {
  const flown = Math.min(1, seconds / flight.seconds);
  const bounced = Math.min(1, Math.max(0, seconds - flight.seconds) / BOUNCE_SECONDS);
  const share = lerp(flown, 1 - (1 - bounced) ** 2, SKID_SHARE);
  const arc = (GRAVITY / 2) * flight.seconds ** 2 * flown * (1 - flown);
  const hop = 4 * BOUNCE_METRES * bounced * (1 - bounced);

  place.lerpVectors(flight.from, flight.to, share);
  place.y = lerp(flight.from.y, flight.to.y, flown) + arc + hop - sunkMetres;
  tumble.set(flight.pitch * share, lerp(...flight.yaws, share), flight.roll * share);
  carried.makeRotationFromEuler(tumble).setPosition(place);
  for (const { piece, frame } of limb.pieces)
    itemAt(frames, piece).multiplyMatrices(carried, frame);
  return place;
}

/** How far something has sunk, `seconds` after it fell. It is out of sight as its time ends. */
export function sunkMetres(seconds: number, height: number): number {
  return height * clamp(1 - (WRECK_SECONDS - seconds) / SINKING_SECONDS, 0, 1);
}
