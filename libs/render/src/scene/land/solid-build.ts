// All that is drawn of one solid: its skin and its object.
import type { Assets, Solid, SolidArt } from '@podbay/formats';
import { buildShape, type Build } from '../geometry/shape-facets';
import { frameOf, solidFacets } from '../geometry/solid-facets';

const CELL_METRES = 11;

export function buildSolid(solid: Solid & SolidArt, assets?: Assets): Build {
  const build = buildShape(solid.object, { assets, frame: frameOf(solid) });
  if (solid.skin) build.facets.push(...solidFacets(solid, solid.skin, CELL_METRES));
  return build;
}
