// The heat map: how much has happened in each cell of a map, up to a time.
import { clamp, type Spot } from '../maths';
import { toTicks } from '../time';
import { trailsOf, type Chart } from './chart';

/** Where everyone has been, where one pilot has been, and where damage has been taken. */
export const HEAT_KINDS = ['traffic', 'pilot', 'damage'] as const;
export type HeatKind = (typeof HEAT_KINDS)[number];

/** Along each side of the map. */
export const HEAT_CELLS = 128;
/** A master speaks once a second, so a longer gap is a mech that was withdrawn. */
const LONGEST_STAY_TICKS = toTicks(1.5);
/** A bell, a cell to each figure. */
const SPREAD = [1, 4, 11, 24, 41, 57, 64, 57, 41, 24, 11, 4, 1];
const REACH_CELLS = (SPREAD.length - 1) / 2;

export interface HeatQuery {
  kind: HeatKind;
  /** Whose it is, for the kind `pilot`. */
  seat: number;
  tick: number;
  /** The map's. */
  extent: number;
}

/** Rows from -Z, each from -X. The hottest cell is 1, unless nothing has happened yet. */
export function heatOf(chart: Chart, query: HeatQuery): Float32Array {
  const cellOf = (metres: number): number =>
    clamp(Math.floor((HEAT_CELLS * (metres / query.extent + 1)) / 2), 0, HEAT_CELLS - 1);
  const cells = new Float32Array(HEAT_CELLS ** 2);
  for (const { x, z, amount } of depositsOf(chart, query)) {
    const cell = cellOf(z) * HEAT_CELLS + cellOf(x);
    cells[cell] = (cells[cell] ?? 0) + amount;
  }
  const heat = spreadAndTurned(spreadAndTurned(cells));
  const most = heat.reduce((a, b) => Math.max(a, b), 0);
  return heat.map((value) => value / (most || 1));
}

function depositsOf(chart: Chart, { kind, seat, tick }: HeatQuery): (Spot & { amount: number })[] {
  if (kind === 'damage') return chart.wounds.filter((wound) => wound.tick <= tick);
  return trailsOf(chart, 0, tick)
    .filter((track) => kind === 'traffic' || track.seat === seat)
    .flatMap(({ fixes }) =>
      fixes.map(({ x, z, tick: fixTick }, place) => {
        const stayTicks = fixTick - (fixes[place - 1]?.tick ?? fixTick);
        return { x, z, amount: Math.min(stayTicks, LONGEST_STAY_TICKS) };
      }),
    );
}

/** Blurs along each row and writes it as a column, so that twice over blurs both ways. */
function spreadAndTurned(cells: Float32Array): Float32Array {
  const spread = new Float32Array(cells.length);
  cells.forEach((value, cell) => {
    if (value === 0) return;
    const [row, column] = [Math.floor(cell / HEAT_CELLS), cell % HEAT_CELLS];
    SPREAD.forEach((weight, place) => {
      const to = (column + place - REACH_CELLS) * HEAT_CELLS + row;
      if (to >= 0 && to < spread.length) spread[to] = (spread[to] ?? 0) + value * weight;
    });
  });
  return spread;
}
