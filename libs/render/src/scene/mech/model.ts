// A vehicle's geometry, built once for all who fly it: unpainted, and with the insignia of each.
import {
  itemAt,
  type Assets,
  type Model as Source,
  type Shape,
  type Vehicle,
  type VehicleArt,
} from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { BufferAttribute, BufferGeometry, Color, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Range } from '../batch';
import { colorAt, normalOf } from '../geometry/facet';
import { buildShape, type Lamp } from '../geometry/shape-facets';
import { colorOf } from '../shading/color';
import { Images } from '../shading/images';
import { shareCorners } from '../shading/shared-corners';
import { limbsOf, type Limb } from './limbs';
import { insigniaOf } from './livery';
import { plated, type PlatedFacet } from './plating';
import { Rig } from './rig';
import { layBones, skinnedFacets } from './skinned/skinned-facets';
import { SkinnedRig } from './skinned/skinned-rig';

/** The values of the second place of `tags`. Those of bare metal have 0. */
export const PAINTS = { color: 1, contrast: 2 } as const;
const NO_INSIGNIA = -1;
const FAR_FROM_EDGES = new Vector3(9, 9, 9);

export interface Model {
  vehicle: Vehicle;
  /** A vertex's `tags` are its piece, its paint, and its place among the insignia. */
  geometry: BufferGeometry;
  /** The vertices of each level of detail. */
  far: Range;
  near: Range;
  /** Each is in the frame of its piece's joint. */
  lamps: readonly { piece: number; lamp: Lamp }[];
  limbs: readonly Limb[];
  /** A skinned mech's, whose vertices blend between pieces. Its stand-in has none. */
  source: Source | null;
}

/** One piece at each level: its own facets, and then those of each insignia. */
interface Looks {
  far: PlatedFacet[][];
  near: PlatedFacet[][];
  lamps: Lamp[];
}

interface Run {
  facets: readonly PlatedFacet[];
  piece: number;
  insignia: number;
}

/** With `seats`, it has only the insignia that they wear, so that no other takes room on the GPU. */
export function buildModel(
  vehicle: Vehicle,
  images = new Images(),
  seats?: readonly Seat[],
): Model {
  const { art } = vehicle;
  const { skin } = art;
  const source = skin && images.assets.get(skin.card);
  if (skin && source) {
    const pieces = skinnedFacets(source, skin).map(({ far, near }) => ({
      far: [far],
      near: [near],
      lamps: [],
    }));
    return assemble(vehicle, source, pieces, images);
  }
  const shapes = [...new Set(art.pieces.map(({ shape }) => shape))];
  const looks = shapes.map((shape) => looksOf(shape, art, images.assets, seats));
  const pieces = art.pieces.map(({ shape }) => itemAt(looks, shapes.indexOf(shape)));
  return assemble(vehicle, null, pieces, images);
}

export function rigOf({ vehicle, source }: Model): Rig {
  const { skin } = vehicle.art;
  return skin && source ? new SkinnedRig(vehicle, skin, source) : new Rig(vehicle);
}

/** Gives them one geometry, so that they can be drawn as one mesh. Theirs must have like attributes. */
export function joinModels(models: readonly Model[]): Model[] {
  const geometry = shareCorners(mergeGeometries(models.map((model) => model.geometry)));
  let end = 0;
  return models.map((model) => {
    const far = { start: end, count: model.far.count };
    const near = { start: end + far.count, count: model.near.count };
    end = near.start + near.count;
    return { ...model, geometry, far, near };
  });
}

function assemble(
  vehicle: Vehicle,
  source: Source | null,
  pieces: readonly Looks[],
  images: Images,
): Model {
  const runsOf = (level: 'far' | 'near'): Run[] =>
    pieces.flatMap((look, piece) =>
      look[level].map((facets, index) => ({ facets, piece, insignia: NO_INSIGNIA + index })),
    );
  const [far, near] = [runsOf('far'), runsOf('near')];

  const geometry = geometryOf([...far, ...near]);
  const facets = [...far, ...near].flatMap((run) => run.facets);
  images.lay(geometry, facets);
  if (source) layBones(geometry, facets);
  return {
    vehicle,
    source,
    geometry,
    far: { start: 0, count: verticesIn(far) },
    near: { start: verticesIn(far), count: verticesIn(near) },
    lamps: pieces.flatMap(({ lamps }, piece) => lamps.map((lamp) => ({ piece, lamp }))),
    limbs: limbsOf(vehicle, (piece) => itemAt(itemAt(pieces, piece).far, 0)),
  };
}

function looksOf(
  shape: Shape,
  art: VehicleArt,
  assets: Assets,
  seats: readonly Seat[] | undefined,
): Looks {
  const own = buildShape(shape, { assets });
  const mounts = withoutPrimitives(shape);
  const marks = insigniaOf(art).map(({ kind, name }) => {
    const isWorn = seats?.some((seat) => seat[kind] === name) ?? true;
    const insignia = { [kind]: art.insignia[kind].get(name) };
    return buildShape(isWorn ? mounts : null, { assets, insignia });
  });
  return {
    far: [own, ...marks].map(({ facets, farFacets }) => [...facets, ...farFacets]),
    near: [own, ...marks].map(({ facets, nearFacets }) => plated([...facets, ...nearFacets])),
    lamps: own.lamps,
  };
}

function withoutPrimitives(shape: Shape): Shape {
  const parts = shape.parts.flatMap((part) => {
    if (part.kind !== 'use') return [];
    if (typeof part.shape === 'string') return part;
    const used = withoutPrimitives(part.shape);
    return used.parts.length > 0 ? { ...part, shape: used } : [];
  });
  return { ...shape, parts };
}

function geometryOf(runs: readonly Run[]): BufferGeometry {
  const vertices = verticesIn(runs);
  const floats = (): Float32Array => new Float32Array(3 * vertices);
  const arrays = {
    position: floats(),
    normal: floats(),
    outward: floats(),
    margins: floats(),
    diffuse: floats(),
    emissive: floats(),
    tags: floats(),
  };
  const [facing, diffuse, tags] = [new Vector3(), new Color(), new Vector3()];

  let offset = 0;
  for (const { facets, piece, insignia } of runs) {
    for (const facet of facets) {
      const { material, plate, corners } = facet;
      const glow = colorOf(material.emissive);
      normalOf(facet, facing);
      tags.set(piece, material.paint ? PAINTS[material.paint] : 0, insignia);
      corners.forEach((corner, place) => {
        const { point, normal = facing } = corner;
        point.toArray(arrays.position, offset);
        normal.toArray(arrays.normal, offset);
        (plate?.outward ?? normal).toArray(arrays.outward, offset);
        (plate?.margins[place] ?? FAR_FROM_EDGES).toArray(arrays.margins, offset);
        colorAt(facet, corner, diffuse).toArray(arrays.diffuse, offset);
        glow.toArray(arrays.emissive, offset);
        tags.toArray(arrays.tags, offset);
        offset += 3;
      });
    }
  }
  const geometry = new BufferGeometry();
  for (const [name, array] of Object.entries(arrays)) {
    geometry.setAttribute(name, new BufferAttribute(array, 3));
  }
  return geometry;
}

function verticesIn(runs: readonly Run[]): number {
  return 3 * runs.reduce((sum, { facets }) => sum + facets.length, 0);
}
