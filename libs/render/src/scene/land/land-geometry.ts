// The land's geometry: facets, with their materials' textures laid on them and their ramps.
import { DEFAULT_TEXTURE, PATTERNS } from '@podbay/formats';
import { BufferAttribute, Vector3, type BufferGeometry } from 'three';
import { geometryOf, normalOf, type Facet } from '../geometry/facet';
import { colorOf } from '../shading/color';

/** A facet whose normal rises more than this takes its texture from above. */
const LEVEL = 0.6;
/** Walls are mapped from the nearest of this many sides, so that neighbours mostly agree. */
const SIDES = 4;

/**
 * To those of `geometryOf` it adds `weave` (U, V and their scroll) and `ramp` (from its low colour
 * to its high one, and the pattern's channel). A ramped facet's `diffuse` is the low colour.
 */
export function landGeometryOf(facets: readonly Facet[]): BufferGeometry {
  const geometry = geometryOf(facets);
  const diffuse = geometry.getAttribute('diffuse');
  const weave = new BufferAttribute(new Float32Array(facets.length * 12), 4);
  const ramp = new BufferAttribute(new Float32Array(facets.length * 12), 4);
  const facing = new Vector3();

  let vertex = 0;
  for (const facet of facets) {
    const { pattern, metres, scroll } = facet.material.texture ?? DEFAULT_TEXTURE;
    const channel = PATTERNS.indexOf(pattern);
    const colors = facet.unlit ? facet.material.ramp : null;
    const isLevel = Math.abs(normalOf(facet, facing).y) > LEVEL;
    const side = (2 * Math.PI) / SIDES;
    const yaw = Math.round(Math.atan2(facing.x, facing.z) / side) * side;

    for (const { point } of facet.corners) {
      const u = isLevel ? point.x : point.x * Math.cos(yaw) - point.z * Math.sin(yaw);
      const v = isLevel ? point.z : point.y;
      weave.setXYZW(vertex, u / metres, v / metres, scroll[0], scroll[1]);
      ramp.setW(vertex, channel);
      if (colors) {
        const [low, high] = [colorOf(colors.low), colorOf(colors.high)];
        diffuse.setXYZW(vertex, low.r, low.g, low.b, 0);
        ramp.setXYZ(vertex, high.r - low.r, high.g - low.g, high.b - low.b);
      }
      vertex++;
    }
  }
  return geometry.setAttribute('weave', weave).setAttribute('ramp', ramp);
}
