// Missile locks both ways, the nearest missile, and the mech tech's alarm.
import { COLORS, faded, paintPlate, paintText, type Brush } from '../overlay/paint';
import { glassOf } from './canopy';
import { aimPointOf, isBlinkOn, numberOf, stroke, type Gauge } from './cockpit';

const LOCK_RADIUS = 31;

export const lock: Gauge = (brush, size, state) => {
  const progress = numberOf(state, 'HUD.lockProgress');
  if (progress === 0) return;
  const isLocked = state.attributes['HUD.locked'] === true;
  const color = isLocked ? COLORS.red : COLORS.amber;
  const { x, y } = aimPointOf(brush, size, state);
  brush.beginPath();
  brush.arc(x, y, LOCK_RADIUS, -Math.PI / 2, (2 * progress - 0.5) * Math.PI);
  stroke(brush, faded(color, 0.85), isLocked ? 2.5 : 1.5);
  if (!isLocked) return;
  const style = { size: 14, color, align: 'right', spacing: 0.14, outlined: true } as const;
  paintText(brush, 'LOCK', x - LOCK_RADIUS - 7, y, style);
};

export const threat: Gauge = (brush, { width, height }, state) => {
  const metres = Math.round(numberOf(state, 'HUD.missileRange'));
  const [x, y] = [width / 2, height / 2 + 104];
  if (metres > 0) paintLamp(brush, `MISSILE ${metres} m`, x, y, COLORS.red, isBlinkOn(state.tick));
  else if (state.attributes['HUD.lockWarning']) {
    paintLamp(brush, 'ENEMY LOCK', x, y, COLORS.amber, false);
  }
};

/** It shares the title row of the armour display. */
export const alarm: Gauge = (brush, size, state) => {
  const faults = numberOf(state, 'MechTech.faults');
  const isRinging = state.attributes['MechTech.alarm'] === true;
  if (faults === 0) return;
  const { x, y, width } = glassOf(size, 1);
  const isLit = isRinging && isBlinkOn(state.tick);
  const lamp = { x: x + width - 88, y: y + 5, width: 78, height: 17 };
  paintPlate(brush, lamp, 4, isLit ? COLORS.red : faded(COLORS.amber, 0.16));
  paintText(brush, `${faults} ${faults === 1 ? 'FAULT' : 'FAULTS'}`, lamp.x + 39, y + 13.5, {
    size: 11,
    color: isLit ? COLORS.void : COLORS.amber,
    align: 'center',
    spacing: 0.08,
  });
};

function paintLamp(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  color: string,
  isLit: boolean,
): void {
  const plate = { x: x - 80, y: y - 14, width: 160, height: 28 };
  paintPlate(brush, plate, 7, isLit ? color : faded(COLORS.void, 0.7));
  stroke(brush, color, 1.5);
  paintText(brush, text, x, y, { size: 16, color: isLit ? COLORS.void : color, align: 'center' });
}
