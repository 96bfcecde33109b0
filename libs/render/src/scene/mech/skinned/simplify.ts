// Fewer facets for a model that is far off: the corners in each cell of a grid are drawn together.
import { areaOf, type Corner, type Facet } from '../../geometry/facet';

const COARSENING = 1.25;

export function simplified(facets: readonly Facet[], most: number): readonly Facet[] {
  const area = facets.reduce((sum, facet) => sum + areaOf(facet), 0);
  let kept = facets;
  for (let metres = Math.sqrt(area / most) / 2; kept.length > most; metres *= COARSENING) {
    kept = drawnTogether(facets, metres);
  }
  return kept;
}

/** A corner keeps its own colour and its place on the image, but moves as its cell's first does. */
function drawnTogether(facets: readonly Facet[], metres: number): Facet[] {
  const firsts = new Map<string, Corner>();
  const moved = (corner: Corner): Corner => {
    const cell = corner.point.clone().divideScalar(metres).floor().toArray().join();
    const first = firsts.get(cell) ?? corner;
    firsts.set(cell, first);
    return { ...corner, point: first.point, bones: first.bones };
  };
  return facets
    .map(({ corners: [a, b, c], ...facet }): Facet => {
      return { ...facet, corners: [moved(a), moved(b), moved(c)] };
    })
    .filter((facet) => areaOf(facet) > 0);
}
