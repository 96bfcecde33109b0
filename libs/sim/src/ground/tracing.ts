// Traces a map's solids into the lines that its radar shows: only the edges that can be seen from
// above, so that solids which touch read as one building or one cliff.
import { itemAt, type GameMap, type Polyline, type Solid } from '@podbay/formats';
import { groundDistance, lerp, turned, type Spot } from '../maths';
import { BoxTree } from './box-tree';
import { MAX_SLOPE } from './ground';
import { shapeOf, type Shape } from './shape';

/** In the order in which they are drawn. */
export const LINE_KINDS = ['overhead', 'slope', 'ledge', 'wall', 'boundary'] as const;
export type LineKind = (typeof LINE_KINDS)[number];

const PIECE_METRES = 3;
const PROBE_METRES = 0.5;
/** A mech can shoot over what is lower than this, and walk under what starts higher. */
const MECH_METRES = 10;
const ROUND_SIDES = { small: 8, large: 16, largeFromMetres: 15 };

export function traceMap({ solids, extent }: GameMap): Record<LineKind, Polyline[]> {
  const shapes = solids.map(shapeOf);
  const tree = new BoxTree(shapes);
  const edge = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ] as const;
  const traced: Record<LineKind, Polyline[]> = {
    overhead: [],
    slope: [],
    ledge: [],
    wall: [],
    boundary: [edge.map(([x, z]) => [x * extent, z * extent])],
  };

  solids.forEach((solid, index) => {
    const shape = itemAt(shapes, index);
    const kind = kindOf(solid, shape, tree);
    const isShown = (spot: Spot): boolean =>
      !tree.near(spot, PROBE_METRES).some((other) => other !== shape && hides(other, shape, spot));
    traced[kind].push(...shownStretches(footprintOf(solid), isShown));
  });
  return traced;
}

function kindOf({ position: [x, y, z], height }: Solid, shape: Shape, tree: BoxTree): LineKind {
  const below = tree.near({ x, z }, 0).map((other) => other.nearest({ x, z }));
  const isBorne = below.some(({ gap, top }) => gap === 0 && top <= y + 1 && top > y - MECH_METRES);
  if (y >= MECH_METRES && !isBorne) return 'overhead';
  if (shape.slope > 0 && shape.slope <= MAX_SLOPE) return 'slope';
  return height < MECH_METRES ? 'ledge' : 'wall';
}

/** Whether `other` carries on from an edge of `shape`, at its height or above. */
function hides(other: Shape, shape: Shape, spot: Spot): boolean {
  const { gap, top } = other.nearest(spot);
  const startsAsLow = other.box.min.y <= shape.box.min.y + PROBE_METRES;
  return gap < PROBE_METRES && startsAsLow && top >= shape.nearest(spot).top - PROBE_METRES;
}

export function footprintOf(solid: Solid): Spot[] {
  const [x, , z] = solid.position;
  const place = (across: number, along: number, yaw: number): Spot => {
    const corner = turned({ x: across, y: 0, z: along }, yaw);
    return { x: x + corner.x, z: z + corner.z };
  };
  if ('radius' in solid) {
    const sides = ROUND_SIDES[solid.radius < ROUND_SIDES.largeFromMetres ? 'small' : 'large'];
    return Array.from({ length: sides }, (_, side) =>
      place(solid.radius, 0, (2 * Math.PI * side) / sides),
    );
  }
  const corners = [
    [-1, 1],
    [-1, -1],
    [1, -1],
    [1, 1],
  ] as const;
  return corners
    .slice(0, solid.shape === 'wedge' ? 3 : 4)
    .map(([across, along]) =>
      place((across * solid.width) / 2, (along * solid.depth) / 2, solid.yaw),
    );
}

/** Walks round an outline in short pieces, and joins those that are shown. */
function shownStretches(outline: readonly Spot[], isShown: (spot: Spot) => boolean): Polyline[] {
  const stretches: Spot[][] = [];
  let stretch: Spot[] | null = null;

  for (const [corner, from] of outline.entries()) {
    const to = itemAt(outline, (corner + 1) % outline.length);
    const pieces = Math.ceil(groundDistance(from, to) / PIECE_METRES);
    const at = (piece: number): Spot => ({
      x: lerp(from.x, to.x, piece / pieces),
      z: lerp(from.z, to.z, piece / pieces),
    });
    for (let piece = 0; piece < pieces; piece++) {
      if (!isShown(at(piece + 0.5))) {
        stretch = null;
        continue;
      }
      if (!stretch) stretches.push((stretch = [at(piece)]));
      else if (piece > 0) stretch.pop();
      stretch.push(at(piece + 1));
    }
  }
  // Adding 0 turns -0, which a file cannot hold, into 0.
  return stretches.map((spots) => spots.map(({ x, z }) => [Math.round(x) + 0, Math.round(z) + 0]));
}
