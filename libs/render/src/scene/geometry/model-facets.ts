// One copy of a shape's model part, as facets. The model stands as it does at rest in its file.
import {
  BARE_MATERIAL,
  DEFAULT_TEXTURE,
  itemAt,
  posedSurfaces,
  Posture,
  type DrawnNode,
  type Material,
  type Model,
  type ModelMaterial,
  type ModelPart,
  type Surface,
} from '@podbay/formats';
import { Box3, Color, Matrix3, Matrix4, Vector2, Vector3 } from 'three';
import { areaOf, roughen, type Corner, type Facet } from './facet';

export interface Patch {
  detail: DrawnNode['detail'];
  facets: Facet[];
}

/** For each node, in the model's own frame. */
interface Rest {
  frames: readonly Matrix4[];
  surfaces: readonly Surface[][];
}

const rests = new WeakMap<Model, Rest>();
const materials = new WeakMap<ModelMaterial, Material>();

/** A patch for each of its nodes. */
export function modelFacets(
  part: ModelPart,
  model: Model,
  placing: Matrix4,
  unlit: boolean,
): Patch[] {
  const { frames, surfaces } = restOf(model);
  const origin = new Vector3();
  if (part.root !== null) origin.setFromMatrixPosition(itemAt(frames, part.root));
  const outer = new Matrix4().makeTranslation(origin.negate()).premultiply(placing);
  const patches = part.nodes.map(({ index, detail }) => ({
    detail,
    facets: itemAt(surfaces, index).flatMap((surface) =>
      surfaceFacets(surface, outer, part.material),
    ),
  }));
  finish(
    patches.flatMap(({ facets }) => facets),
    unlit,
  );
  return patches;
}

/** A skinned surface lies where its joints put it, and not in its own node's frame. */
function restOf(model: Model): Rest {
  const known = rests.get(model);
  if (known) return known;
  const posture = new Posture(model);
  const surfaces = posedSurfaces(model, posture).map((posed) =>
    posed.map((surface) => ({ ...surface, bones: null })),
  );
  const rest = { frames: posture.worlds, surfaces };
  rests.set(model, rest);
  return rest;
}

/** `instead` takes the place of its material, its image and its vertices' colours. */
export function surfaceFacets(surface: Surface, frame: Matrix4, instead: Material | null): Facet[] {
  const { indices, normals, material: own } = surface;
  const material = instead ?? materialOf(own);
  const image = instead ? undefined : (own.image ?? undefined);
  const cornerAt = cornersOf(instead ? { ...surface, colors: null } : surface, frame, material);
  const isMirrored = frame.determinant() < 0;

  const facets: Facet[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    const corner = (step: number): Corner => cornerAt(itemAt(indices, at + step));
    const [a, b, c] = [corner(isMirrored ? 2 : 0), corner(1), corner(isMirrored ? 0 : 2)];
    const facet: Facet = { corners: [a, b, c], material, image, tone: 0, unlit: !normals };
    if (areaOf(facet) === 0) continue;
    facets.push(facet);
    if (own.isDoubleSided) facets.push({ ...facet, corners: [backOf(c), backOf(b), backOf(a)] });
  }
  return facets;
}

/** Each is made once, when it is first asked for. */
function cornersOf(
  { positions, normals, uvs, colors, bones }: Surface,
  frame: Matrix4,
  { rough }: Material,
): (vertex: number) => Corner {
  const turning = new Matrix3().getNormalMatrix(frame);
  const corners = new Map<number, Corner>();
  const make = (vertex: number): Corner => {
    const point = new Vector3().fromArray(positions, 3 * vertex).applyMatrix4(frame);
    const corner: Corner = { point: roughen(point, rough), rise: 0 };
    const normal = normals && new Vector3().fromArray(normals, 3 * vertex);
    if (normal && normal.lengthSq() > 0) corner.normal = normal.applyNormalMatrix(turning);
    if (uvs) corner.uv = new Vector2().fromArray(uvs, 2 * vertex);
    if (colors) corner.color = new Color().fromArray(colors, 3 * vertex).convertLinearToSRGB();
    if (bones) {
      const [from, to] = [4 * vertex, 4 * vertex + 4];
      corner.bones = {
        joints: bones.joints.slice(from, to),
        weights: bones.weights.slice(from, to),
      };
    }
    corners.set(vertex, corner);
    return corner;
  };
  return (vertex) => corners.get(vertex) ?? make(vertex);
}

function backOf(corner: Corner): Corner {
  return { ...corner, normal: corner.normal?.clone().negate() };
}

function materialOf(own: ModelMaterial): Material {
  const { diffuse, emissive, ramp, scroll } = own;
  const material = materials.get(own) ?? {
    ...BARE_MATERIAL,
    diffuse,
    upper: diffuse,
    emissive,
    ramp,
    mottle: 0,
    grain: 0,
    texture: { ...DEFAULT_TEXTURE, scroll },
  };
  materials.set(own, material);
  return material;
}

/** Gives them what depends on the whole part: how large it looks, and how far up it each is. */
function finish(facets: readonly Facet[], unlit: boolean): void {
  const bounds = new Box3();
  for (const { corners } of facets) for (const { point } of corners) bounds.expandByPoint(point);
  const height = bounds.max.y - bounds.min.y;
  const partMetres = Math.sqrt(facets.reduce((sum, facet) => sum + areaOf(facet), 0) / 4);
  for (const facet of facets) {
    facet.partMetres = partMetres;
    facet.unlit ||= unlit;
    for (const corner of facet.corners) {
      corner.rise = height > 0 ? (corner.point.y - bounds.min.y) / height : 0;
    }
  }
}
