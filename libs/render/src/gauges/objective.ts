// The objective's marker: over it with its range, or at the side of the view that it lies to.
import {
  bearing,
  clamp,
  groundDistance,
  objectiveOf,
  viewOf,
  wrapAngle,
  type Objective,
} from '@podbay/sim';
import { COLORS, faded, paintText, type Brush } from '../overlay/paint';
import { placeOf, stroke, tracePath, type CockpitState, type Gauge } from './cockpit';

/** It keeps clear of the canopy's frame. */
const MARGINS = { side: 70, top: 110, bottom: 215 };
/** Clear of a carrier's own marker, and of the point that a pilot aims at. */
const HOVER_METRES = 14;
const HOVER_UNITS = 26;

/** Null for a pilot who is carrying it. */
export function objectiveFor({ world, seat, tick }: CockpitState): Objective | null {
  const objective = objectiveOf(world, seat.index, tick);
  return objective?.kind === 'beacon' && objective.holder === seat.index ? null : objective;
}

export function paintDiamond(brush: Brush, x: number, y: number, radius: number): void {
  tracePath(brush, [
    [x, y - radius],
    [x + radius, y],
    [x, y + radius],
    [x - radius, y],
  ]);
  brush.closePath();
  stroke(brush, faded(COLORS.void, 0.7), 4.5);
  stroke(brush, COLORS.amber, 2.2);
}

export const objectiveMarker: Gauge = (brush, size, state) => {
  const objective = objectiveFor(state);
  if (!objective) return;
  const { seat, pose } = state;
  const at = placeOf(brush, size, state, { ...objective, y: objective.y + HOVER_METRES });
  const isLeft = wrapAngle(bearing(pose, objective) - viewOf(seat.blueprint, pose).yaw) > 0;
  const x = clamp(at?.x ?? (isLeft ? 0 : size.width), MARGINS.side, size.width - MARGINS.side);
  const isInView = x === at?.x;
  const lowest = size.height - MARGINS.bottom;
  const y = isInView ? clamp(at.y - HOVER_UNITS, MARGINS.top, lowest) : lowest - 50;

  paintDiamond(brush, x, y, 9);
  if (!isInView) {
    const side = isLeft ? -1 : 1;
    tracePath(brush, [
      [x + side * 16, y - 9],
      [x + side * 25, y],
      [x + side * 16, y + 9],
    ]);
    stroke(brush, COLORS.amber, 3);
  }
  const label = `${objective.kind.toUpperCase()} ${Math.round(groundDistance(pose, objective))} m`;
  paintText(brush, label, x, y - 22, {
    size: 14,
    color: COLORS.amber,
    align: 'center',
    outlined: true,
  });
};
