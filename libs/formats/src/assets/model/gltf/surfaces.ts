// A glTF's primitives as surfaces of plain triangles. Points and lines are left out.
import type { Primitive } from '@gltf-transform/core';
import type { Accessors } from './accessors';
import type { Finish } from './materials';
import type { Refuse, UvTransform } from './outline';
import type { Surface } from '../model';

const MODES = { triangles: 4, strip: 5, fan: 6 };

export function trianglesIn(primitive: Primitive): number {
  const corners = (primitive.getIndices() ?? primitive.getAttribute('POSITION'))?.getCount() ?? 0;
  const mode = primitive.getMode();
  if (mode === MODES.triangles) return Math.floor(corners / 3);
  return mode === MODES.strip || mode === MODES.fan ? Math.max(0, corners - 2) : 0;
}

export function readSurface(
  primitive: Primitive,
  { material, uvSet, uvTransform }: Finish,
  accessors: Accessors,
  refuse: Refuse,
): Surface {
  const positions = accessors.floats(primitive.getAttribute('POSITION'), 3, 'positions');
  const count = positions.length / 3;
  const optional = (semantic: string, width: number, what: string): Float32Array | null => {
    const accessor = primitive.getAttribute(semantic);
    return accessor && accessors.floats(accessor, width, what, count);
  };
  const indices = indicesOf(primitive);
  if (indices.some((index) => index >= count)) {
    throw refuse(`a triangle names a vertex past the ${count} that its mesh has`);
  }
  const uvs = optional(`TEXCOORD_${uvSet}`, 2, 'texture coordinates');
  const joints = optional('JOINTS_0', 4, 'joints');
  const weights = optional('WEIGHTS_0', 4, 'weights');
  const surface: Surface = {
    material,
    indices,
    positions,
    normals: optional('NORMAL', 3, 'normals'),
    uvs: uvs && uvTransform ? moved(uvs, uvTransform) : uvs,
    colors: optional('COLOR_0', 3, 'colours'),
    bones: joints && weights && { joints: Uint16Array.from(joints), weights },
  };
  return surface.normals ? surface : flatShaded(surface);
}

function indicesOf(primitive: Primitive): Uint32Array {
  const [listed, mode] = [primitive.getIndices()?.getArray(), primitive.getMode()];
  const placeOf = (triangle: number, corner: number): number => {
    if (mode === MODES.triangles) return 3 * triangle + corner;
    if (mode === MODES.fan) return corner === 2 ? 0 : triangle + corner + 1;
    // Every other triangle of a strip runs the other way round.
    return triangle + (triangle % 2 === 1 && corner > 0 ? 3 - corner : corner);
  };
  return new Uint32Array(3 * trianglesIn(primitive)).map((_, at) => {
    const place = placeOf(Math.floor(at / 3), at % 3);
    return listed?.[place] ?? place;
  });
}

function moved(uvs: Float32Array, { offset, scale, rotation }: UvTransform): Float32Array {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return uvs.map((_, at) => {
    const u = scale[0] * (uvs[at - (at % 2)] ?? 0);
    const v = scale[1] * (uvs[at - (at % 2) + 1] ?? 0);
    return at % 2 === 0 ? offset[0] + cos * u + sin * v : offset[1] - sin * u + cos * v;
  });
}

/** In glTF a surface without normals is still lit. Each triangle gets corners of its own. */
function flatShaded({ material, indices, uvs, colors, bones, ...shared }: Surface): Surface {
  const spread = (from: ArrayLike<number>, width: number): Float32Array =>
    new Float32Array(width * indices.length).map(
      (_, at) => from[(indices[Math.floor(at / width)] ?? 0) * width + (at % width)] ?? 0,
    );
  const positions = spread(shared.positions, 3);
  const normals = new Float32Array(positions.length);
  for (let at = 0; at < positions.length; at += 9) {
    const edge = (corner: number, axis: number): number =>
      (positions[at + 3 * corner + (axis % 3)] ?? 0) - (positions[at + (axis % 3)] ?? 0);
    const normal = [0, 1, 2].map(
      (axis) => edge(1, axis + 1) * edge(2, axis + 2) - edge(1, axis + 2) * edge(2, axis + 1),
    );
    const length = Math.hypot(...normal);
    const unit = length > 0 ? normal.map((part) => part / length) : [0, 1, 0];
    for (const corner of [0, 3, 6]) normals.set(unit, at + corner);
  }
  return {
    material,
    indices: indices.map((_, at) => at),
    positions,
    normals,
    uvs: uvs && spread(uvs, 2),
    colors: colors && spread(colors, 3),
    bones: bones && {
      joints: Uint16Array.from(spread(bones.joints, 4)),
      weights: spread(bones.weights, 4),
    },
  };
}
