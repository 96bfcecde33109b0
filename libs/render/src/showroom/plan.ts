// A flat shape, such as a badge, seen from above.
import type { AssetCard, Shape } from '@podbay/formats';
import { allFacets, buildShape } from '../scene/geometry/shape-facets';

export interface Plan {
  /** Where it is an image. */
  image: AssetCard<'image'> | undefined;
  /** An SVG path for each of its colours, in metres. */
  layers: { color: string; path: string }[];
}

export function planOf(shape: Shape | null): Plan {
  const facets = allFacets(buildShape(shape));
  const paths = new Map<string, string>();
  for (const { material, corners } of facets) {
    const triangle = `M${corners.map(({ point }) => `${point.x} ${point.z}`).join('L')}Z`;
    paths.set(material.diffuse, (paths.get(material.diffuse) ?? '') + triangle);
  }
  return {
    image: facets.flatMap(({ material }) => material.texture?.image ?? []).at(0),
    layers: [...paths].map(([color, path]) => ({ color, path })),
  };
}
