// Facets are the flat triangles that everything is made of, on their way to being one geometry.
import type { Bitmap, Material } from '@podbay/formats';
import { seededRandom } from '@podbay/sim';
import { BufferAttribute, BufferGeometry, Color, Triangle, Vector3, type Vector2 } from 'three';
import { colorOf } from '../shading/color';

export interface Corner {
  point: Vector3;
  /** How far it is toward its material's upper colour, from 0 to 1. */
  rise: number;
  /** From its image's top left corner. Without it, a texture is projected onto the facet. */
  uv?: Vector2;
  /** Of length 1, where the surface is smooth. Without it, it has the facet's. */
  normal?: Vector3;
  /** Multiplies its material's colour. It is as displayed, not linear. */
  color?: Color;
  /** What moves it, in a skinned model. */
  bones?: { joints: Uint16Array; weights: Float32Array };
}

export interface Facet {
  /** Anticlockwise, from outside. */
  corners: readonly [Corner, Corner, Corner];
  material: Material;
  /** From -1 to 1: where it falls in its material's mottling. */
  tone: number;
  /** A model's own, in place of any that the material names. */
  image?: Bitmap;
  /** It has no normal. */
  unlit?: boolean;
  /** How large the primitive that it belongs to looks, from an average side. */
  partMetres?: number;
}

const face = new Triangle();

export function normalOf({ corners }: Facet, target = new Vector3()): Vector3 {
  return Triangle.getNormal(corners[0].point, corners[1].point, corners[2].point, target);
}

export function areaOf({ corners: [a, b, c] }: Facet): number {
  return face.set(a.point, b.point, c.point).getArea();
}

/** Before any paint or image. */
export function colorAt({ material, tone }: Facet, { rise, color }: Corner, target: Color): Color {
  target.lerpColors(colorOf(material.diffuse), colorOf(material.upper), rise);
  target.multiplyScalar(1 + tone * material.mottle);
  return color ? target.multiply(color) : target;
}

/** Two facets, or with more corners a fan. */
export function polygon(corners: readonly Corner[], material: Material, tone: number): Facet[] {
  const [first, second, ...rest] = corners;
  if (!first || !second) return [];
  return rest.map((corner, index) => ({
    corners: [first, rest[index - 1] ?? second, corner],
    material,
    tone,
  }));
}

/** From -1 to 1, and always the same for one place. */
export function jitterAt({ x, y, z }: Vector3, seed = 0): number {
  return 2 * seededRandom(Math.round(x * 8), Math.round(y * 8), Math.round(z * 8), seed)() - 1;
}

/** Moves a point sideways. Facets that share the point move it alike, and so stay joined. */
export function roughen(point: Vector3, metres: number): Vector3 {
  if (metres === 0) return point;
  const [x, z] = [jitterAt(point, 1), jitterAt(point, 2)];
  return point.set(point.x + x * metres, point.y, point.z + z * metres);
}

/**
 * With `position`, `normal`, `diffuse` (and in its fourth place, grain) and `emissive`.
 * An unlit facet's normal is zero.
 */
export function geometryOf(facets: readonly Facet[]): BufferGeometry {
  const floats = (size: number): Float32Array => new Float32Array(facets.length * 3 * size);
  const [position, normal, diffuse, emissive] = [floats(3), floats(3), floats(4), floats(3)];
  const [facing, color] = [new Vector3(), new Color()];

  let vertex = 0;
  for (const facet of facets) {
    const { material, unlit } = facet;
    const glow = colorOf(material.emissive);
    normalOf(facet, facing);
    for (const corner of facet.corners) {
      corner.point.toArray(position, 3 * vertex);
      if (!unlit) (corner.normal ?? facing).toArray(normal, 3 * vertex);
      colorAt(facet, corner, color).toArray(diffuse, 4 * vertex);
      diffuse[4 * vertex + 3] = material.grain;
      glow.toArray(emissive, 3 * vertex++);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(position, 3))
    .setAttribute('normal', new BufferAttribute(normal, 3))
    .setAttribute('diffuse', new BufferAttribute(diffuse, 4))
    .setAttribute('emissive', new BufferAttribute(emissive, 3));
}
