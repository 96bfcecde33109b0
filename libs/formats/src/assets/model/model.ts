// A model, whatever file it came from. It is in the file's own axes and units.
import { z } from 'zod';
import '../../no-eval';
import type { Vec3 } from '../../notation/reader';
import type { Bitmap } from '../image/image';
import { measureRig } from './measure-rig';
import { rigFactsSchema } from './rig-facts';

export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** Colours are `#rrggbb`. */
export interface ModelMaterial {
  name: string;
  diffuse: string;
  emissive: string;
  /** Multiplies its diffuse colour. */
  image: Bitmap | null;
  /** In repeats a second. */
  scroll: readonly [u: number, v: number];
  /** Colours geometry that has no normals, by its image's brightness. */
  ramp: { low: string; high: string } | null;
  isDoubleSided: boolean;
}

/** Triangles of one material, anticlockwise from outside. */
export interface Surface {
  material: ModelMaterial;
  indices: Uint32Array;
  positions: Float32Array;
  /** Without them it is unlit. */
  normals: Float32Array | null;
  /** From the image's top left corner. */
  uvs: Float32Array | null;
  /** Linear red, green and blue, which multiply its material's. */
  colors: Float32Array | null;
  /** Four for each vertex: places among its skin's joints, and their shares. */
  bones: { joints: Uint16Array; weights: Float32Array } | null;
}

export interface ModelNode {
  /** In lower case. */
  name: string;
  /** It comes earlier in the list. */
  parent: number | null;
  translation: Vec3;
  rotation: Quaternion;
  scale: Vec3;
  surfaces: Surface[];
  /** Its joints are nodes, and each has a matrix of sixteen numbers, by columns. */
  skin: { joints: number[]; inverseBinds: Float32Array } | null;
}

export interface ModelTrack {
  node: number;
  path: 'translation' | 'rotation' | 'scale';
  isStepped: boolean;
  times: Float32Array;
  values: Float32Array;
}

export interface Model {
  nodes: ModelNode[];
  /** Their names are in lower case. */
  clips: { name: string; seconds: number; tracks: ModelTrack[] }[];
  /** Where nodes can share a mesh: the file's triangles, with each mesh counted once. */
  storedTriangles?: number;
}

export const modelFactsSchema = z.object({
  triangles: z.int(),
  nodes: z.array(z.object({ name: z.string(), parent: z.int().nullable(), triangles: z.int() })),
  clips: z.array(z.object({ name: z.string(), seconds: z.number() })),
  /** Only a model that has clips, and is small enough to be a mech, has this. */
  rig: rigFactsSchema.optional(),
});

export function modelFactsOf(model: Model): z.infer<typeof modelFactsSchema> {
  const nodes = model.nodes.map(({ name, parent, surfaces }) => ({
    name,
    parent,
    triangles: surfaces.reduce((sum, { indices }) => sum + indices.length / 3, 0),
  }));
  return {
    triangles: model.storedTriangles ?? nodes.reduce((sum, { triangles }) => sum + triangles, 0),
    nodes,
    clips: model.clips.map(({ name, seconds }) => ({ name, seconds })),
    rig: measureRig(model),
  };
}
