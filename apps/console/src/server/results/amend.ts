// A mission's table with the operator's corrections in it.
import { ranked } from '@podbay/sim';
import type { Correction, Score } from '../database/generated/client';

type Row = Pick<Score, 'position' | 'score' | 'adjustment' | 'kills' | 'deaths'>;
type Amendment = Pick<Correction, 'position' | 'points'>;

/** It starts again from what was flown, so the order of corrections and undoings cannot matter. */
export function amend(
  rows: readonly Row[],
  corrections: readonly Amendment[],
): (Row & { rank: number })[] {
  return ranked(
    rows.map((row) => {
      const adjustment = corrections
        .filter(({ position }) => position === row.position)
        .reduce((sum, { points }) => sum + points, 0);
      return { ...row, adjustment, score: row.score - row.adjustment + adjustment };
    }),
  );
}
