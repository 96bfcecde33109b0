// The radar: the map's lines and the contacts, with the way that the torso faces at the top.
import { itemAt } from '@podbay/formats';
import { clamp, groundDistance, turned, type Mission, type Spot } from '@podbay/sim';
import { COLORS, faded, paintText, type Brush } from '../overlay/paint';
import { openDisplay } from './canopy';
import { fill, numberOf, stroke, tracePath, type CockpitState, type Gauge } from './cockpit';
import { paintContact } from './markers';
import { objectiveFor, paintDiamond } from './objective';

const RANGE_METRES = 300;
const RADIUS = 68;
/** A cold sensor with all its coolant reads about this, and shows at full brightness. */
const HEALTHY_STRENGTH = 0.72;
const FAINTEST = 0.12;

type Lines = Mission['map']['lineMap'][number]['lines'];

const paths = new WeakMap<Lines, Path2D>();

export const radar: Gauge = (brush, size, state) => {
  const area = openDisplay(brush, size, 0, 'Radar');
  const label = { size: 11, color: COLORS.muted } as const;
  paintText(brush, `${RANGE_METRES} m`, area.x, area.y + area.height - 4, label);
  const strength = numberOf(state, 'Sensor.strength');
  if (strength === 0) paintText(brush, 'OFF', area.x, area.y + 4, { ...label, color: COLORS.red });

  brush.save();
  brush.globalAlpha = clamp(strength / HEALTHY_STRENGTH, FAINTEST, 1);
  brush.translate(area.x + area.width - RADIUS + 2, area.y + area.height + 1 - RADIUS);
  for (const radius of [RADIUS / 2, RADIUS]) {
    brush.beginPath();
    brush.arc(0, 0, radius, 0, 2 * Math.PI);
    stroke(brush, faded(COLORS.cyan, 0.35), 1);
  }
  brush.save();
  brush.clip();
  tracePath(brush, [
    [0, 0],
    [-RADIUS, -RADIUS],
    [RADIUS, -RADIUS],
  ]);
  fill(brush, faded(COLORS.cyan, 0.09));
  paintMap(brush, state);
  brush.restore();
  paintObjective(brush, state);
  paintContacts(brush, state);
  brush.rotate(state.pose.twist);
  tracePath(brush, [
    [0, -6],
    [4.5, 5],
    [0, 2.5],
    [-4.5, 5],
  ]);
  fill(brush, COLORS.text);
  brush.restore();
};

function paintMap(brush: Brush, { pose, world }: CockpitState): void {
  brush.rotate(pose.heading + pose.twist);
  brush.scale(RADIUS / RANGE_METRES, RADIUS / RANGE_METRES);
  brush.translate(-pose.x, -pose.z);

  brush.lineWidth = RANGE_METRES / RADIUS;
  for (const { color, lines } of world.mission.map.lineMap) {
    brush.strokeStyle = color;
    brush.stroke(pathOf(lines));
  }
}

function pathOf(lines: Lines): Path2D {
  const known = paths.get(lines);
  if (known) return known;
  const path = new Path2D();
  for (const line of lines) {
    path.moveTo(...itemAt(line, 0));
    for (const [x, z] of line) path.lineTo(x, z);
  }
  paths.set(lines, path);
  return path;
}

/** What is beyond the radar's scale sits on its rim. */
function plot({ pose }: CockpitState, spot: Spot): { x: number; y: number } {
  const scale = RADIUS / Math.max(RANGE_METRES, groundDistance(pose, spot));
  const away = { x: spot.x - pose.x, y: 0, z: spot.z - pose.z };
  const { x, z } = turned(away, -pose.heading - pose.twist);
  return { x: x * scale, y: z * scale };
}

function paintObjective(brush: Brush, state: CockpitState): void {
  const objective = objectiveFor(state);
  if (!objective) return;
  const { x, y } = plot(state, objective);
  paintDiamond(brush, x, y, 6.5);
}

function paintContacts(brush: Brush, state: CockpitState): void {
  for (const contact of state.contacts) {
    const { x, y } = plot(state, contact);
    paintContact(brush, state, contact, { x, y, radius: 4.5 });
    if (contact.seat !== numberOf(state, 'HUD.target')) continue;
    brush.beginPath();
    brush.rect(x - 7, y - 7, 14, 14);
    stroke(brush, COLORS.amber, 1.2);
  }
}
