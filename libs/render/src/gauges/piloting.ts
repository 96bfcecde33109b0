// Where the mech is going: the compass, the speed, and which way the legs point under the torso.
import { clamp, DEGREE, viewOf } from '@podbay/sim';
import { COLORS, faded, paintText } from '../overlay/paint';
import { SILL_HEIGHT } from './canopy';
import { fill, numberOf, stroke, tracePath, type Gauge } from './cockpit';

const UNITS_PER_DEGREE = 5;
const HALF_SPAN_DEGREES = 42;
const POINTS = ['N', 'E', 'S', 'W'];
const KILOMETRES_AN_HOUR = 3.6;

export const compass: Gauge = (brush, { width }, { seat, pose }) => {
  // A compass counts clockwise.
  const facing = -viewOf(seat.blueprint, pose).yaw / DEGREE;
  const first = Math.ceil((facing - HALF_SPAN_DEGREES) / 5) * 5;
  for (let mark = first; mark <= facing + HALF_SPAN_DEGREES; mark += 5) {
    const x = width / 2 + (mark - facing) * UNITS_PER_DEGREE;
    const degrees = ((mark % 360) + 360) % 360;
    brush.globalAlpha = clamp((HALF_SPAN_DEGREES - Math.abs(mark - facing)) / 12, 0, 1);
    tracePath(brush, [
      [x, 16],
      [x, degrees % 15 === 0 ? 27 : 22],
    ]);
    stroke(brush, COLORS.text, 1.5);
    if (degrees % 15 !== 0) continue;
    const point = POINTS[degrees / 90];
    const color = point ? COLORS.amber : COLORS.text;
    paintText(brush, point ?? String(degrees), x, 39, {
      size: point ? 17 : 13,
      color,
      align: 'center',
      outlined: true,
    });
  }
  brush.globalAlpha = 1;
  tracePath(brush, [
    [width / 2 - 7, 8],
    [width / 2 + 7, 8],
    [width / 2, 19],
  ]);
  fill(brush, COLORS.amber);
};

export const speedometer: Gauge = (brush, { width, height }, { pose, seat }) => {
  const [x, y] = [width / 2 - 140, height - SILL_HEIGHT / 2];
  const speed = Math.round(Math.abs(pose.speed) * KILOMETRES_AN_HOUR);
  const color = pose.speed < 0 ? COLORS.amber : COLORS.cyan;
  paintText(brush, String(speed), x + 62, y - 7, { size: 30, align: 'right' });
  paintText(brush, pose.speed < 0 ? 'REVERSE' : 'KM/H', x + 70, y - 1, {
    size: 11,
    color: COLORS.muted,
    spacing: 0.14,
  });
  for (let bar = 0; bar < 16; bar++) {
    const isLit = bar / 16 < Math.abs(pose.speed) / seat.blueprint.drive.topSpeed;
    brush.fillStyle = isLit ? color : COLORS.line;
    brush.fillRect(x + bar * 9, y + 13, 7, 8);
  }
};

export const twistDial: Gauge = (brush, { width, height }, state) => {
  const limit = numberOf(state, 'Torso.twistLimit');
  const { twist } = state.pose;
  brush.save();
  brush.translate(width / 2 + 60, height - SILL_HEIGHT / 2 + 6);
  paintText(brush, limit > 0 ? 'LEGS' : 'TORSO', 38, -11, {
    size: 11,
    color: COLORS.muted,
    spacing: 0.14,
  });
  const side = twist > 0 ? 'right' : 'left';
  const degrees = Math.round(Math.abs(twist) / DEGREE);
  const straight = limit > 0 ? 'ahead' : 'fixed';
  paintText(brush, degrees === 0 ? straight : `${degrees}° ${side}`, 38, 6, { size: 15 });
  brush.beginPath();
  brush.arc(0, 0, 27, -Math.PI / 2 - limit, -Math.PI / 2 + limit);
  stroke(brush, state.attributes['Torso.atLimit'] ? COLORS.red : faded(COLORS.cyan, 0.45), 3);
  brush.rotate(twist);
  tracePath(brush, [
    [0, -22],
    [10, 8],
    [0, 2],
    [-10, 8],
  ]);
  fill(brush, COLORS.amber);
  brush.restore();
};
