// The objective's marker: over it with its range, or at the side of the view that it lies to.
import { bearing, clamp, groundDistance, objectiveOf, viewOf, wrapAngle } from '@podbay/sim';
import { etch, label, trace, type HudPart } from './sight';
import { paintSign, SIGN_COLORS } from './signs';

/** It keeps between the canopy's pillars, where a pilot is looking. */
const REACH = 340;
const MARGINS = { top: 100, bottom: 30 };
/** Clear of a carrier's own marker, and of the point that a pilot aims at. */
const HOVER_METRES = 14;
const HOVER_UNITS = 26;

export const objectiveMarker: HudPart = (brush, sight) => {
  const { world, seat, pose, tick, windscreen } = sight;
  const objective = objectiveOf(world, seat.index, tick);
  if (!objective || (objective.kind === 'beacon' && objective.holder === seat.index)) return;

  const { centre, height } = windscreen;
  const at = sight.project({ ...objective, y: objective.y + HOVER_METRES });
  const isInView = at !== null && Math.abs(at.x - centre.x) <= REACH;
  const side = wrapAngle(bearing(pose, objective) - viewOf(seat.blueprint, pose).yaw) > 0 ? -1 : 1;
  const x = isInView ? at.x : centre.x + side * REACH;
  const y = isInView ? clamp(at.y - HOVER_UNITS, MARGINS.top, height - MARGINS.bottom) : centre.y;

  paintSign(brush, 'objective', x, y, 10);
  if (!isInView) {
    brush.beginPath();
    trace(brush, [x + side * 17, y - 9], [x + side * 26, y], [x + side * 17, y + 9]);
    etch(brush, SIGN_COLORS.objective, 3);
  }
  const words = `${objective.kind.toUpperCase()} ${Math.round(groundDistance(pose, objective))} m`;
  label(brush, words, x, y - 24, { color: SIGN_COLORS.objective });
};
