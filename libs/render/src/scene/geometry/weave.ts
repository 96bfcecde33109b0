// Where a facet's corners lie on its texture, and how that scrolls.
import { DEFAULT_TEXTURE, itemAt, type MaterialTexture } from '@podbay/formats';
import { Box2, BufferAttribute, Triangle, Vector2, Vector3 } from 'three';
import { normalOf, type Corner, type Facet } from './facet';
import type { Form } from './forms';

/** A facet whose normal rises more than this takes its texture from above. */
const LEVEL = 0.6;
/** Walls are mapped from the nearest of four sides, so that neighbours mostly agree. */
const SIDE = Math.PI / 2;

const [facing, spot, size] = [new Vector3(), new Vector2(), new Vector2()];

/** For each vertex: U, V, and their repeats a second. */
export function weaveOf(facets: readonly Facet[]): BufferAttribute {
  const weave = new BufferAttribute(new Float32Array(facets.length * 12), 4);
  let vertex = 0;
  for (const facet of facets) {
    const texture = facet.material.texture ?? DEFAULT_TEXTURE;
    const { metres, scroll, image } = texture;
    const yaw = yawOf(normalOf(facet, facing));
    const isImaged = Boolean(facet.image ?? image);
    // An image's rows run down a wall, and a pattern's run up it.
    const sign = yaw !== null && isImaged ? -1 : 1;
    const metresAlongV = sign * metres * tallnessOf(texture);
    for (const { point, uv } of facet.corners) {
      const { x, y } = project(point, yaw, spot);
      if (uv && isImaged) weave.setXYZW(vertex++, uv.x, uv.y, scroll[0], scroll[1]);
      else weave.setXYZW(vertex++, x / metres, y / metresAlongV, scroll[0], sign * scroll[1]);
    }
  }
  return weave;
}

/** Stretches an image once over each side of a primitive. A mirrored copy's still reads aright. */
export function fitImage(facets: readonly Facet[], form: Form, isMirrored: boolean): Facet[] {
  const points = form.corners.map(({ point }) => point);
  return facets.map((facet, index) => {
    const { a, b, c } = itemAt(form.faces, index);
    const [first, second, third] = [itemAt(points, a), itemAt(points, b), itemAt(points, c)];
    const yaw = yawOf(Triangle.getNormal(first, second, third, facing));
    const bounds = new Box2();
    for (const point of points) bounds.expandByPoint(project(point, yaw, spot));
    bounds.getSize(size);

    const cornerAt = (place: 0 | 1 | 2, point: Vector3): Corner => {
      const { x, y } = project(point, yaw, spot).sub(bounds.min).divide(size);
      const uv = new Vector2(isMirrored ? 1 - x : x, yaw === null ? y : 1 - y);
      return { ...facet.corners[place], uv };
    };
    const [start, end] = isMirrored ? [third, first] : [first, third];
    return { ...facet, corners: [cornerAt(0, start), cornerAt(1, second), cornerAt(2, end)] };
  });
}

/** Of the side that it is seen from, or null from above. */
function yawOf({ x, y, z }: Vector3): number | null {
  return Math.abs(y) > LEVEL ? null : Math.round(Math.atan2(x, z) / SIDE) * SIDE;
}

/** In metres: to the right, and up a wall or toward +Z. */
function project({ x, y, z }: Vector3, yaw: number | null, target: Vector2): Vector2 {
  return yaw === null ? target.set(x, z) : target.set(x * Math.cos(yaw) - z * Math.sin(yaw), y);
}

function tallnessOf({ image }: MaterialTexture): number {
  return image ? image.facts.height / image.facts.width : 1;
}
