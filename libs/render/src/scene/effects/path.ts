// The knots that a ribbon runs through. They are reused, so that drawing allocates nothing.
import type { Point } from '@podbay/sim';
import { Vector3 } from 'three';

const MAX_KNOTS = 64;
/** A trail is a chain of puffs, whose links are this long. Its knots should lie at their ends. */
export const LINK_METRES = 6;

export class Knot extends Vector3 {
  radius = 0;
  strength = 0;
  /** From 0 to 1: how far it has fallen into holes. */
  spent = 0;
  /** Its place along the texture. */
  metres = 0;
}

const [across, up, spot] = [new Vector3(), new Vector3(), new Vector3()];

export class Path {
  readonly knots: readonly Knot[] = Array.from({ length: MAX_KNOTS }, () => new Knot());
  length = 0;

  clear(): this {
    this.length = 0;
    return this;
  }

  /** A path that is full takes no more. */
  add(at: Point, radius: number, strength: number, metres = 0, spent = 0): this {
    const knot = this.knots[this.length];
    if (!knot) return this;
    this.length++;
    knot.set(at.x, at.y, at.z);
    knot.radius = radius;
    knot.strength = strength;
    knot.metres = metres;
    knot.spent = spent;
    return this;
  }

  /** Makes it a closed polygon round an axis of length 1. */
  hoop(centre: Point, axis: Point, reach: number, radius: number, strength: number): this {
    const sides = reach > 5 ? 14 : 8;
    crossAxes(axis, across, up);
    this.clear();
    for (let side = 0; side <= sides; side++) {
      const angle = (2 * Math.PI * side) / sides;
      spot.copy(centre).addScaledVector(across, reach * Math.cos(angle));
      this.add(spot.addScaledVector(up, reach * Math.sin(angle)), radius, strength);
    }
    return this;
  }
}

/** Every effect fills this one and hands it straight to the brush. */
export const path = new Path();

/** Two directions that are square to an axis of length 1, and to each other. */
export function crossAxes(axis: Point, first: Vector3, second: Vector3): void {
  first.set(axis.z + 1e-6, 0, -axis.x).normalize();
  second.set(axis.x, axis.y, axis.z).cross(first);
}
