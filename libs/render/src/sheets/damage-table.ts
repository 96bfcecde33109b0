// The rows and marks of the table of who damaged whom.
import { itemAt, type PilotSheet } from '@podbay/formats';

/** Up to this many pilots have figures in their cells. More have squares, sized by the damage. */
export const MAX_FIGURED = 10;
const MAX_ROWS = 32;
const MIN_SQUARE = 0.14;
const MAX_SQUARE = 0.9;

/** The leaders, and the sheet's own pilot wherever they came. */
export function rowsOf(pilots: readonly PilotSheet[], pilot: PilotSheet): PilotSheet[] {
  const leaders = pilots.slice(0, MAX_ROWS);
  return leaders.includes(pilot) ? leaders : [...leaders.slice(0, -1), pilot];
}

export function damageBetween(attacker: PilotSheet, victim: PilotSheet): number {
  return itemAt(attacker.damageTo, victim.seat);
}

/** An SVG path on a grid of unit cells, with a row for each attacker and a column for each victim. */
export function squaresOf(rows: readonly PilotSheet[], heaviest: number): string {
  const squares = rows.flatMap((attacker, y) =>
    rows.flatMap((victim, x) => {
      const share = damageBetween(attacker, victim) / heaviest;
      if (share === 0) return [];
      const side = Math.max(MIN_SQUARE, MAX_SQUARE * Math.sqrt(share));
      const [left, top, edge] = [x + (1 - side) / 2, y + (1 - side) / 2, side].map((n) =>
        n.toFixed(2),
      );
      return `M${left} ${top}h${edge}v${edge}h-${edge}z`;
    }),
  );
  return squares.join('');
}
