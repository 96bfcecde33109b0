// The point of aim: the reticle, the range, a pip for each armed weapon, and missile locks both ways.
import { COLORS, faded, paintPlate, type Brush } from '../overlay/paint';
import { blinkOf, etch, fill, label, numberOf, trace, type HudPart } from './sight';
import { SIGN_COLORS } from './signs';
import { weaponsOf, type WeaponReading } from './systems';

const LOCK_RADIUS = 33;
const PIPS = { drop: 52, pitch: 21, radius: 6 };
const WARNING = { rise: 84, width: 176, height: 28 };
const PIP_BACKING_COLOR = faded(COLORS.void, 0.65);
const SIDES = [-1, 1];

/** Over an enemy it gains corners, and over an ally a ring and a word, so colour is never all that changes. */
export const reticle: HudPart = (brush, sight) => {
  const { x, y } = sight.aim;
  const { 'HUD.onTarget': isOnEnemy, 'HUD.onAlly': isOnAlly } = sight.attributes;
  const color = SIGN_COLORS[isOnAlly ? 'ally' : 'enemy'];

  brush.beginPath();
  if (isOnAlly) brush.arc(x, y, 20, 0, 2 * Math.PI);
  for (const side of isOnEnemy ? SIDES : []) {
    for (const end of SIDES) {
      const [cornerX, cornerY] = [x + 19 * side, y + 19 * end];
      trace(brush, [cornerX - 9 * side, cornerY], [cornerX, cornerY], [cornerX, cornerY - 9 * end]);
    }
  }
  etch(brush, color, 3);
  // The cross stays white, which shows on every map.
  brush.beginPath();
  for (const side of SIDES) {
    trace(brush, [x + 7 * side, y], [x + 20 * side, y]);
    trace(brush, [x, y + 7 * side], [x, y + 20 * side]);
  }
  etch(brush, COLORS.text, 2.5);

  const range = Math.round(numberOf(sight, 'HUD.range'));
  if (range > 0) label(brush, `${range} m`, x + 42, y + 17, { size: 16, align: 'left' });
  if (isOnAlly) label(brush, 'ALLY', x - 42, y + 17, { size: 16, color, align: 'right' });
};

export const pips: HudPart = (brush, { seat, attributes, aim }) => {
  const armed = weaponsOf(seat.blueprint, attributes).filter(({ isArmed }) => isArmed);
  armed.forEach((reading, at) => {
    paintPip(brush, reading, aim.x + (at - (armed.length - 1) / 2) * PIPS.pitch, aim.y + PIPS.drop);
  });
};

/** A ring that closes as the weapon loads, is solid when it is ready, and is a cross while it cannot fire. */
function paintPip(brush: Brush, reading: WeaponReading, x: number, y: number): void {
  const { weapon, charge, outage } = reading;
  brush.beginPath();
  brush.arc(x, y, PIPS.radius + 2.5, 0, 2 * Math.PI);
  fill(brush, PIP_BACKING_COLOR);
  brush.beginPath();
  if (outage) for (const side of SIDES) trace(brush, [x - 4, y - 4 * side], [x + 4, y + 4 * side]);
  else brush.arc(x, y, PIPS.radius, -Math.PI / 2, (2 * charge - 0.5) * Math.PI);
  if (!outage && charge >= 1) return fill(brush, weapon.color);
  brush.strokeStyle = outage ? COLORS.red : weapon.color;
  brush.lineWidth = 2;
  brush.stroke();
}

export const lock: HudPart = (brush, sight) => {
  const progress = numberOf(sight, 'HUD.lockProgress');
  if (progress === 0) return;
  const isLocked = sight.attributes['HUD.locked'] === true;
  const color = isLocked ? SIGN_COLORS.enemy : COLORS.amber;
  const { x, y } = sight.aim;
  brush.beginPath();
  brush.arc(x, y, LOCK_RADIUS, -Math.PI / 2, (2 * progress - 0.5) * Math.PI);
  etch(brush, color, isLocked ? 2.5 : 1.5);
  if (isLocked) label(brush, 'LOCK', x - 42, y - 17, { size: 16, align: 'right' });
};

export const threat: HudPart = (brush, sight) => {
  const metres = Math.round(numberOf(sight, 'HUD.missileRange'));
  const isInbound = metres > 0;
  if (!isInbound && !sight.attributes['HUD.lockWarning']) return;
  const { width, height, rise } = WARNING;
  const [x, y] = [sight.windscreen.centre.x, sight.windscreen.centre.y - rise];
  const color = isInbound ? COLORS.red : COLORS.amber;
  const plate = { x: x - width / 2, y: y - height / 2, width, height };
  paintPlate(brush, plate, 7, faded(COLORS.void, 0.8));
  etch(brush, faded(color, isInbound ? blinkOf(sight) : 1), isInbound ? 4 : 1.5);
  const words = isInbound ? `MISSILE ${metres} m` : 'ENEMY LOCK';
  label(brush, words, x, y, { size: 17, color, outlined: false });
};
