// A line drawing of a mech from in front: the outline of each of its plates, with the zone that it
// belongs to. Every solid primitive is convex, so its outline is the hull of its corners.
import {
  itemAt,
  type MechDrawing,
  type Primitive,
  type Shape,
  type ShapeUse,
  type Solid,
  type Vec3,
  type Vehicle,
} from '@podbay/formats';
import { add, spun, turned, type Point } from '../../maths';

type Placing = (point: Point) => Point;
type Mark = readonly [x: number, y: number];

const CENTIMETRES_PER_METRE = 100;
/** On paper, a smaller plate would be a blot. */
const MIN_PLATE_SQUARE_CENTIMETRES = 500;
const SIGNS = [-0.5, 0.5];

const drawings = new WeakMap<Vehicle, MechDrawing>();

export function drawMech(vehicle: Vehicle): MechDrawing {
  const drawing = drawings.get(vehicle) ?? drawAfresh(vehicle);
  drawings.set(vehicle, drawing);
  return drawing;
}

function drawAfresh(vehicle: Vehicle): MechDrawing {
  const solids = blocksOf(vehicle).map(({ zone, corners }) => ({
    zone,
    corners,
    depth: mean(corners.map(({ z }) => z)) + Math.min(...corners.map(({ z }) => z)),
  }));
  const corners = solids.flatMap((solid) => solid.corners);
  const top = corners.reduce((most, { y }) => Math.max(most, y), 0);
  const reach = corners.reduce((most, { x }) => Math.max(most, Math.abs(x)), 0);
  const markOf = ({ x, y }: Point): Mark => [centimetres(-x), centimetres(top - y)];

  const plates = solids
    .sort((a, b) => b.depth - a.depth)
    .map((solid) => ({ zone: solid.zone, outline: hullOf(solid.corners.map(markOf)) }))
    .filter(({ outline }) => areaOf(outline) >= MIN_PLATE_SQUARE_CENTIMETRES);
  const zones = vehicle.zones.map(({ title }, zone) => {
    const shots = vehicle.hitSolids.filter((solid) => solid.zone === zone);
    const [x, y] = markOf({
      x: mean(shots.map(({ position }) => position[0])),
      y: mean(shots.map(({ position, height }) => position[1] + height / 2)),
      z: 0,
    });
    return { title, x, y };
  });
  return {
    vehicle: vehicle.name,
    title: vehicle.title,
    tons: vehicle.tons,
    width: Math.max(1, centimetres(2 * reach)),
    height: Math.max(1, centimetres(top)),
    zones,
    plates: plates.map(({ zone, outline }) => ({ zone, points: outline.join(' ') })),
  };
}

/** A model's outline is not known without its bytes, so the hit solids of its zone stand for it. */
function blocksOf(vehicle: Vehicle): { zone: number | null; corners: Point[] }[] {
  const pieces = vehicle.art.pieces.map(({ segment, shape }) => ({
    zone: itemAt(vehicle.skeleton, segment).zone,
    hasModel: shape.triangles > 0,
    solids: solidsOf(shape, restingPlace(vehicle, segment)),
  }));
  const standIns = vehicle.hitSolids.filter(({ zone }) => {
    const own = pieces.filter((piece) => piece.zone === zone);
    return own.some(({ hasModel }) => hasModel) || own.every(({ solids }) => solids.length === 0);
  });
  return [
    ...standIns.map((solid) => ({ zone: solid.zone, corners: boundsOf(solid) })),
    ...pieces.flatMap(({ zone, solids }) => solids.map((corners) => ({ zone, corners }))),
  ];
}

function boundsOf(solid: Solid): Point[] {
  const isRound = 'radius' in solid;
  return [0, 1].flatMap((level) => {
    const across = isRound ? 2 * (level ? solid.topRadius : solid.radius) : solid.width;
    const [along, yaw] = isRound ? [across, 0] : [solid.depth, solid.yaw];
    return SIGNS.flatMap((x) =>
      SIGNS.map((z) => {
        const corner = { x: x * across, y: level * solid.height, z: z * along };
        return moved(corner, [0, yaw, 0], solid.position);
      }),
    );
  });
}

function restingPlace(vehicle: Vehicle, segment: number | null): Placing {
  if (segment === null) return (point) => point;
  const { parent, rotation, translation } = itemAt(vehicle.skeleton, segment);
  const outer = restingPlace(vehicle, parent);
  return (point) => outer(moved(point, rotation, translation));
}

/** The corners of each primitive that is seen from near by. Insignia are left off. */
function solidsOf({ parts }: Shape, outer: Placing): Point[][] {
  return parts
    .filter(({ far, kind }) => !far && kind !== 'lamp')
    .filter((part) => part.kind !== 'model')
    .flatMap((part) =>
      placingsOf(part, outer).flatMap((place) => {
        if (part.kind !== 'use') return [cornersOf(part).map(place)];
        return typeof part.shape === 'string' ? [] : solidsOf(part.shape, place);
      }),
    );
}

function placingsOf(part: Primitive | ShapeUse, outer: Placing): Placing[] {
  const { size, turn, at, row, mirror, around } = part;
  const copies = Array.from({ length: row.count * around }, (_, copy) => copy);
  return copies.flatMap((copy) =>
    (mirror ? [1, -1] : [1]).map((side): Placing => {
      const [index, sector] = [copy % row.count, Math.floor(copy / row.count)];
      const along = (axis: 0 | 1 | 2): number => at[axis] + index * row.step[axis];
      return ({ x, y, z }) => {
        const sized = { x: x * size[0], y: y * size[1], z: z * size[2] };
        const point = moved(sized, turn, [along(0), along(1), along(2)]);
        return outer(turned({ ...point, x: side * point.x }, (sector / around) * 2 * Math.PI));
      };
    }),
  );
}

function cornersOf({ kind, points, sides, taper }: Primitive): Point[] {
  if (points.length > 0) return points.map(([x, y, z]) => ({ x, y, z }));
  const ring =
    kind === 'box'
      ? SIGNS.flatMap((x) => SIGNS.map((z) => ({ x, y: 0, z })))
      : Array.from({ length: sides }, (_, side) =>
          turned({ x: 0, y: 0, z: 0.5 }, ((side + 0.5) / sides) * 2 * Math.PI),
        );
  if (kind === 'disc') return ring;
  return ring.flatMap(({ x, z }) => [
    { x, y: -0.5, z },
    { x: x * taper[0], y: 0.5, z: z * taper[1] },
  ]);
}

/** Roll applies first and yaw last. */
function moved({ x, y, z }: Point, [pitch, yaw, roll]: Vec3, shift: Vec3): Point {
  const [rolledX, rolledY] = spun(x, y, roll);
  const [pitchedY, pitchedZ] = spun(rolledY, z, pitch);
  const point = turned({ x: rolledX, y: pitchedY, z: pitchedZ }, yaw);
  return add(point, { x: shift[0], y: shift[1], z: shift[2] });
}

/** Andrew's monotone chain. */
function hullOf(marks: readonly Mark[]): Mark[] {
  const half = (sorted: readonly Mark[]): Mark[] => {
    const chain: Mark[] = [];
    for (const mark of sorted) {
      while (chain.length > 1 && areaOf([...chain.slice(-2), mark]) <= 0) chain.pop();
      chain.push(mark);
    }
    return chain.slice(0, -1);
  };
  const sorted = marks.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** Negative when the outline runs the other way round. */
function areaOf(outline: readonly Mark[]): number {
  return outline.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = itemAt(outline, (index + 1) % outline.length);
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number / numbers.length, 0);
}

function centimetres(metres: number): number {
  return Math.round(metres * CENTIMETRES_PER_METRE) + 0;
}
