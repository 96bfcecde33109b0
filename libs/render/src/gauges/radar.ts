// The radar: the map's solids and the contacts, with the way that the torso faces at the top.
import { itemAt } from '@podbay/formats';
import { groundDistance } from '@podbay/sim';
import { COLORS, faded, paintText, type Brush } from '../overlay/paint';
import { openDisplay } from './canopy';
import { fill, numberOf, stroke, tracePath, type CockpitState, type Gauge } from './cockpit';

const RANGE_METRES = 300;
const RADIUS = 68;

export const radar: Gauge = (brush, size, state) => {
  const area = openDisplay(brush, size, 0, 'Radar');
  const label = { size: 11, color: COLORS.muted } as const;
  paintText(brush, `${RANGE_METRES} m`, area.x, area.y + area.height - 4, label);

  brush.save();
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
  const { solids, extent } = world.mission.map;
  brush.rotate(pose.heading + pose.twist);
  brush.scale(RADIUS / RANGE_METRES, RADIUS / RANGE_METRES);
  brush.translate(-pose.x, -pose.z);

  brush.beginPath();
  for (const solid of solids) {
    const [x, , z] = solid.position;
    brush.save();
    brush.translate(x, z);
    if ('radius' in solid) {
      brush.moveTo(solid.radius, 0);
      brush.arc(0, 0, solid.radius, 0, 2 * Math.PI);
    } else {
      brush.rotate(-solid.yaw);
      brush.rect(-solid.width / 2, -solid.depth / 2, solid.width, solid.depth);
    }
    brush.restore();
  }
  fill(brush, faded(COLORS.cyan, 0.3));
  brush.beginPath();
  brush.rect(-extent, -extent, 2 * extent, 2 * extent);
  stroke(brush, faded(COLORS.amber, 0.7), 5);
}

/** One beyond the radar's scale sits on its rim. */
function paintContacts(brush: Brush, state: CockpitState): void {
  const { pose, contacts, world } = state;
  brush.save();
  brush.rotate(pose.heading + pose.twist);
  for (const contact of contacts) {
    const scale = RADIUS / Math.max(RANGE_METRES, groundDistance(pose, contact));
    const isTarget = contact.seat === numberOf(state, 'HUD.target');
    brush.beginPath();
    brush.arc(
      (contact.x - pose.x) * scale,
      (contact.z - pose.z) * scale,
      isTarget ? 5 : 3.5,
      0,
      2 * Math.PI,
    );
    fill(brush, itemAt(world.mission.seats, contact.seat).color);
    stroke(brush, isTarget ? COLORS.amber : COLORS.text, 1.2);
  }
  brush.restore();
}
