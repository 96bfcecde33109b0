// Which way the mech faces: its heading, the horizon, and where its legs point under the torso.
import { ahead, aimedRay, along, clamp, DEGREE, HANDLING, viewOf, wrapAngle } from '@podbay/sim';
import { COLORS, faded, type Brush } from '../overlay/paint';
import { etch, fill, label, numberOf, trace, type HudPart, type Sight } from './sight';

/** The compass's slot in the canopy's brow, about the middle of the screen. */
export const COMPASS_SLOT = { width: 340, top: 7, height: 38 };

const UNITS_PER_DEGREE = 4;
const HALF_SPAN_DEGREES = 39;
const POINTS = ['N', 'E', 'S', 'W'];
const FAR_METRES = 1000;
const LADDER_DEGREES = [-20, -10, 10, 20];
/** The horizon's marks go no further than this from the middle of the view. */
const LADDER_REACH = 150;
const HORIZON_COLOR = faded(COLORS.cyan, 0.85);
const DIAL = { drop: 186, radius: 30 };
const TRACK_METRES = [40, 52, 68];
/** Within this of the view, the legs count as pointing ahead. */
const STRAIGHT_DEGREES = 3;
const LOOK_CAPTIONS = {
  left: 'LEFT VIEW',
  right: 'RIGHT VIEW',
  behind: 'REAR VIEW',
  down: 'DOWN VIEW',
};

export const compass: HudPart = (brush, { seat, pose, windscreen }) => {
  const middle = windscreen.centre.x;
  const { top } = COMPASS_SLOT;
  // A compass counts clockwise.
  const facing = -viewOf(seat.blueprint, pose).yaw / DEGREE;
  const onCard = (degrees: number): number => ((degrees % 360) + 360) % 360;
  const first = Math.ceil((facing - HALF_SPAN_DEGREES) / 5) * 5;

  brush.beginPath();
  for (let mark = first; mark <= facing + HALF_SPAN_DEGREES; mark += 5) {
    const x = middle + (mark - facing) * UNITS_PER_DEGREE;
    const isNumbered = mark % 15 === 0;
    brush.rect(x - 0.75, top + 2, 1.5, isNumbered ? 11 : 6);
    // The heading itself is written in the middle.
    if (!isNumbered || Math.abs(mark - facing) < 9) continue;
    const point = POINTS[onCard(mark) / 90];
    label(brush, point ?? String(onCard(mark)), x, top + 26, {
      color: point ? COLORS.amber : COLORS.cyan,
      outlined: false,
    });
  }
  fill(brush, COLORS.cyan);
  brush.beginPath();
  trace(brush, [middle - 7, top], [middle + 7, top], [middle, top + 13]);
  fill(brush, COLORS.amber);
  const heading = String(onCard(Math.round(facing))).padStart(3, '0');
  label(brush, heading, middle, top + 26, { size: 19, outlined: false });
};

/** Those who work the torso themselves have a ladder of elevations as well. */
export const horizon: HudPart = (brush, { seat, pose, project, windscreen }) => {
  const { eye, yaw } = viewOf(seat.blueprint, pose);
  const { x, y: middle } = windscreen.centre;
  const rungs = HANDLING[seat.experience].stickTwists ? LADDER_DEGREES : [];
  brush.beginPath();
  for (const degrees of [0, ...rungs]) {
    const y = project(along(aimedRay(eye, yaw, degrees * DEGREE), FAR_METRES))?.y ?? middle;
    const level = clamp(y, middle - LADDER_REACH, middle + LADDER_REACH);
    if (degrees !== 0 && level !== y) continue;
    const inner = degrees === 0 ? 130 : 168;
    for (const side of [-1, 1]) {
      const tip = level + (degrees > 0 ? 6 : -6);
      trace(brush, [x + side * inner, level], [x + side * 190, level], [x + side * 190, tip]);
    }
  }
  etch(brush, HORIZON_COLOR, 1.5);
};

/** A pilot whose legs follow their aim is shown it only while they look away. */
export const legs: HudPart = (brush, sight) => {
  const { seat, pose, attributes, windscreen } = sight;
  const twists = attributes['Controls.stickTwists'] === true;
  if (!twists && pose.look === 'forward') return;
  const offset = wrapAngle(viewOf(seat.blueprint, pose).yaw - pose.heading);
  const degrees = Math.round(Math.abs(offset) / DEGREE);
  const isStraight = degrees < STRAIGHT_DEGREES;
  const [x, y] = [windscreen.centre.x, windscreen.centre.y + DIAL.drop];
  if (!isStraight) paintTrack(brush, sight);

  const limit = numberOf(sight, 'Torso.twistLimit');
  const isAtLimit = twists && Math.abs(pose.twist) >= limit - DEGREE;
  brush.beginPath();
  brush.arc(x, y, DIAL.radius, -Math.PI / 2 - limit, -Math.PI / 2 + limit);
  trace(brush, [x, y - DIAL.radius], [x, y - DIAL.radius - 6]);
  etch(brush, isAtLimit ? COLORS.red : COLORS.cyan, 2);
  brush.save();
  brush.translate(x, y);
  brush.rotate(offset);
  brush.beginPath();
  trace(brush, [0, -24], [11, 9], [0, 2], [-11, 9], [0, -24]);
  etch(brush, COLORS.amber, 1);
  fill(brush, COLORS.amber);
  brush.restore();

  const aside = degrees === 180 ? 'BEHIND' : `${degrees}° ${offset > 0 ? 'RIGHT' : 'LEFT'}`;
  const words = `LEGS ${isStraight ? 'AHEAD' : aside}`;
  const color = isStraight ? COLORS.cyan : COLORS.amber;
  label(brush, words, x + 42, y - 6, { size: 16, color, align: 'left' });
  const caption = pose.look === 'forward' ? isAtLimit && 'FULL TWIST' : LOOK_CAPTIONS[pose.look];
  if (caption) label(brush, caption, x - 42, y - 6, { size: 16, align: 'right' });
};

/** Chevrons on the ground, along the way that the legs will walk. */
function paintTrack(brush: Brush, { pose, project }: Sight): void {
  brush.beginPath();
  for (const metres of TRACK_METRES) {
    const [left, tip, right] = [-1, 0, 1].map((side) => {
      const spot = ahead(pose, pose.heading, metres - 4 * Math.abs(side));
      return project({ ...ahead(spot, pose.heading + Math.PI / 2, 2 * side), y: pose.y });
    });
    if (left && tip && right) trace(brush, [left.x, left.y], [tip.x, tip.y], [right.x, right.y]);
  }
  etch(brush, COLORS.amber, 3);
}
