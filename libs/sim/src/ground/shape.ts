// The geometry of the five solids: what stands on each, what each stops, and where a ray meets it.
import type { FlatSolid, RoundSolid, Solid } from '@podbay/formats';
import { add, clamp, type Point, type Ray, type Spot } from '../maths';

export interface Box {
  min: Point;
  max: Point;
}

export interface Shape {
  box: Box;
  /** The rise of its top for each metre across it. */
  slope: number;
  /** How far a spot is from its footprint, and the height of its top at the nearest point. */
  nearest(spot: Spot): { gap: number; top: number };
  /** How far along the ray it begins, or `Infinity`. A ray from inside meets it at once. */
  cast(ray: Ray): number;
}

export function shapeOf(solid: Solid): Shape {
  const [x, y, z] = solid.position;
  return 'radius' in solid ? roundShape(solid, { x, y, z }) : flatShape(solid, { x, y, z });
}

/** The inside is where `(x, y, z) · point <= offset`. */
interface Plane extends Point {
  offset: number;
}

function plane(x: number, y: number, z: number, offset: number): Plane {
  return { x, y, z, offset };
}

function flatShape({ shape, width, height, depth, yaw }: FlatSolid, base: Point): Shape {
  const [halfX, halfZ] = [width / 2, depth / 2];
  const slope = shape === 'ramp' ? height / depth : 0;
  const planes: Plane[] = [
    plane(1, 0, 0, halfX),
    plane(-1, 0, 0, halfX),
    plane(0, 0, 1, halfZ),
    plane(0, 0, -1, halfZ),
    plane(0, -1, 0, 0),
    plane(0, 1, slope, height - slope * halfZ),
  ];
  if (shape === 'wedge') planes.push(plane(halfZ, 0, halfX, 0));
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  const [absSin, absCos] = [Math.abs(sin), Math.abs(cos)];

  return {
    box: boxAround(base, halfX * absCos + halfZ * absSin, height, halfX * absSin + halfZ * absCos),
    slope,
    nearest(spot) {
      const east = spot.x - base.x;
      const south = spot.z - base.z;
      const x = east * cos - south * sin;
      const z = south * cos + east * sin;
      let closestX = clamp(x, -halfX, halfX);
      let closestZ = clamp(z, -halfZ, halfZ);
      if (shape === 'wedge' && x * halfZ + z * halfX > 0) {
        const share = clamp((x * halfX - z * halfZ) / (halfX ** 2 + halfZ ** 2), -1, 1);
        closestX = share * halfX;
        closestZ = -share * halfZ;
      }
      const top = base.y + height - slope * (closestZ + halfZ);
      return { gap: Math.sqrt((x - closestX) ** 2 + (z - closestZ) ** 2), top };
    },
    cast({ origin: from, direction: { x, y, z } }) {
      const east = from.x - base.x;
      const south = from.z - base.z;
      const origin = {
        x: east * cos - south * sin,
        y: from.y - base.y,
        z: south * cos + east * sin,
      };
      const direction = { x: x * cos - z * sin, y, z: z * cos + x * sin };
      return clip(origin, direction, planes)?.enter ?? Infinity;
    },
  };
}

function roundShape({ radius, topRadius, height }: RoundSolid, base: Point): Shape {
  const slope = radius === topRadius ? 0 : height / (radius - topRadius);
  const narrowing = (radius - topRadius) / height;
  const caps: Plane[] = [plane(0, -1, 0, 0), plane(0, 1, 0, height)];

  return {
    box: boxAround(base, radius, height, radius),
    slope,
    nearest(spot) {
      const fromAxis = Math.sqrt((spot.x - base.x) ** 2 + (spot.z - base.z) ** 2);
      const top = base.y + height - slope * (clamp(fromAxis, topRadius, radius) - topRadius);
      return { gap: Math.max(0, fromAxis - radius), top };
    },
    cast({ origin: from, direction }) {
      const origin = { x: from.x - base.x, y: from.y - base.y, z: from.z - base.z };
      const span = clip(origin, direction, caps);
      if (!span) return Infinity;
      // At t along the ray, a·t² + 2b·t + c is negative inside the side wall.
      const r = radius - narrowing * origin.y;
      const rStep = -narrowing * direction.y;
      const a = direction.x ** 2 + direction.z ** 2 - rStep ** 2;
      const b = origin.x * direction.x + origin.z * direction.z - r * rStep;
      const c = origin.x ** 2 + origin.z ** 2 - r ** 2;
      if ((a * span.enter + 2 * b) * span.enter + c <= 0) return span.enter;
      // The root at which the ray goes in, written so that it holds when a is 0 too.
      const entry = c / (Math.sqrt(b * b - a * c) - b);
      return entry >= span.enter && entry <= span.exit ? entry : Infinity;
    },
  };
}

/** The stretch of the ray that is inside every plane. */
function clip(
  origin: Point,
  direction: Point,
  planes: readonly Plane[],
): { enter: number; exit: number } | null {
  let enter = 0;
  let exit = Infinity;
  for (const { x, y, z, offset } of planes) {
    const depth = offset - (x * origin.x + y * origin.y + z * origin.z);
    const leaving = x * direction.x + y * direction.y + z * direction.z;
    if (leaving > 0) exit = Math.min(exit, depth / leaving);
    else if (leaving < 0) enter = Math.max(enter, depth / leaving);
    else if (depth < 0) return null;
  }
  return enter <= exit ? { enter, exit } : null;
}

function boxAround(base: Point, halfX: number, height: number, halfZ: number): Box {
  return {
    min: add(base, { x: -halfX, y: 0, z: -halfZ }),
    max: add(base, { x: halfX, y: height, z: halfZ }),
  };
}
