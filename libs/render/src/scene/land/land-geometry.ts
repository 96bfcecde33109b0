// The land's geometry: facets, with their materials' textures laid on them and their ramps.
import { DEFAULT_TEXTURE, PATTERNS, type Material } from '@podbay/formats';
import { BufferAttribute, type BufferGeometry } from 'three';
import { geometryOf, type Facet } from '../geometry/facet';
import { weaveOf } from '../geometry/weave';
import { colorOf } from '../shading/color';
import type { Images } from '../shading/images';

/**
 * To those of `geometryOf` it adds `weave`, `ramp` (from its low colour to its high one, and the
 * pattern's channel) and any images. A ramped facet's `diffuse` is the low colour.
 */
export function landGeometryOf(facets: readonly Facet[], images: Images): BufferGeometry {
  const geometry = geometryOf(facets);
  const diffuse = geometry.getAttribute('diffuse');
  const ramp = new BufferAttribute(new Float32Array(facets.length * 12), 4);

  facets.forEach((facet, index) => {
    const channel = PATTERNS.indexOf((facet.material.texture ?? DEFAULT_TEXTURE).pattern);
    const colors = rampOf(facet);
    for (let vertex = 3 * index; vertex < 3 * index + 3; vertex++) {
      ramp.setW(vertex, channel);
      if (!colors) continue;
      const [low, high] = [colorOf(colors.low), colorOf(colors.high)];
      diffuse.setXYZW(vertex, low.r, low.g, low.b, 0);
      ramp.setXYZ(vertex, high.r - low.r, high.g - low.g, high.b - low.b);
    }
  });
  geometry.setAttribute('weave', weaveOf(facets)).setAttribute('ramp', ramp);
  return images.lay(geometry, facets, (facet) => rampOf(facet) !== null);
}

function rampOf({ unlit, material }: Facet): Material['ramp'] {
  return unlit ? material.ramp : null;
}
