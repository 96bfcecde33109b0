// The level plain, out to where the haze hides it, in drifts of its material's two colours.
import type { GameMap } from '@podbay/formats';
import { clamp } from '@podbay/sim';
import { Vector3 } from 'three';
import { jitterAt, polygon, roughen, type Corner, type Facet } from '../geometry/facet';
import { smoothNoise } from '../shading/grain';

/** From the centre to the boundary. Beyond that, each cell is twice as wide as the last. */
const INNER_CELLS = 10;
const OUTER_CELLS = 6;
const DRIFTS_REPEAT_METRES = 1400;

export function plainFacets({ extent, art }: GameMap): Facet[] {
  const cellMetres = extent / INNER_CELLS;
  const drifts = smoothNoise(13, 4);
  const metresTo = (line: number): number => {
    const beyond = Math.max(0, Math.abs(line) - INNER_CELLS);
    const margin = 40 * (2 ** (beyond + 1) - 2);
    return Math.sign(line) * ((Math.abs(line) - beyond) * cellMetres + margin);
  };
  const cornerAt = (column: number, row: number): Corner => {
    const point = roughen(new Vector3(metresTo(column), 0, metresTo(row)), cellMetres * 0.24);
    const drift = drifts(point.x / DRIFTS_REPEAT_METRES, point.z / DRIFTS_REPEAT_METRES);
    return { point, rise: clamp(1.6 * drift - 0.3, 0, 1) };
  };

  const reach = INNER_CELLS + OUTER_CELLS;
  const lines = Array.from({ length: 2 * reach }, (_, index) => index - reach);
  return lines
    .flatMap((x) =>
      lines.flatMap((z) => {
        const cell = [
          cornerAt(x, z),
          cornerAt(x, z + 1),
          cornerAt(x + 1, z + 1),
          cornerAt(x + 1, z),
        ];
        return polygon(cell, art.plain, 0);
      }),
    )
    .map((facet, index) => ({
      ...facet,
      tone: jitterAt(facet.corners[0].point, index),
      unlit: art.plain.ramp !== null,
    }));
}
