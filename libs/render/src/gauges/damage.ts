// The displays of the pilot's own damage, and of the target's.
import { itemAt } from '@podbay/formats';
import { distance, type Blueprint, type Contact } from '@podbay/sim';
import { COLORS, faded, paintText, tracePlate, type Brush, type Rect } from '../overlay/paint';
import { openDisplay } from './canopy';
import { fill, numberOf, stroke, type CockpitState, type Gauge } from './cockpit';

export const ownDamage: Gauge = (brush, size, { world, seat }) => {
  const area = openDisplay(brush, size, 1, 'Armour');
  const zones = world.zonesOf(seat.index);
  paintDiagram(brush, { ...area, width: area.width * 0.62 }, seat.blueprint, zones, 1);
  paintRemaining(brush, area, seat.blueprint, zones);
};

export function targetOf(state: CockpitState): Contact | undefined {
  const target = numberOf(state, 'HUD.target');
  return state.contacts.find(({ seat }) => seat === target);
}

export const targetDamage: Gauge = (brush, size, state) => {
  const area = openDisplay(brush, size, 2, 'Target');
  const contact = targetOf(state);
  if (!contact) {
    const style = { size: 14, color: faded(COLORS.muted, 0.6), align: 'center' } as const;
    paintText(brush, 'No target', area.x + area.width / 2, area.y + area.height / 2 - 6, style);
    return;
  }
  const { callsign, blueprint } = itemAt(state.world.mission.seats, contact.seat);
  const zones = state.world.zonesOf(contact.seat);
  const right = area.x + area.width;
  // It is drawn as it is seen, facing the pilot.
  paintDiagram(brush, { ...area, width: area.width * 0.62 }, blueprint, zones, -1);
  paintRemaining(brush, area, blueprint, zones);
  paintText(brush, callsign, right, area.y - 13, {
    size: 14,
    color: COLORS.amber,
    align: 'right',
    maxWidth: 112,
  });
  const range = `${Math.round(distance(state.pose, contact))} m`;
  paintText(brush, range, right, area.y + area.height - 8, { size: 14, align: 'right' });
};

function colorOf(level: number): string {
  if (level >= 0.7) return COLORS.red;
  return level >= 0.35 ? COLORS.amber : COLORS.cyan;
}

/** The mech's hit solids from behind, or mirrored, from in front. Each drains as it is damaged. */
function paintDiagram(
  brush: Brush,
  area: Rect,
  blueprint: Blueprint,
  zones: readonly number[],
  mirror: 1 | -1,
): void {
  const reach = Math.max(...blueprint.hitShapes.map(({ shape }) => shape.box.max.x));
  const scale = Math.min(area.height / blueprint.body.height, area.width / (2 * reach));

  for (const { shape, zone } of blueprint.hitShapes) {
    const { min, max } = shape.box;
    const level = itemAt(zones, zone);
    const plate = {
      x: area.x + area.width / 2 + Math.min(mirror * min.x, mirror * max.x) * scale + 1,
      y: area.y + area.height - max.y * scale + 1,
      width: (max.x - min.x) * scale - 2,
      height: (max.y - min.y) * scale - 2,
    };
    tracePlate(brush, plate, 4);
    fill(brush, '#06141a');
    stroke(brush, level >= 1 ? faded(COLORS.red, 0.35) : colorOf(level), 1.5);
    brush.save();
    brush.clip();
    brush.fillStyle = faded(colorOf(level), 0.55);
    brush.fillRect(plate.x, plate.y + plate.height * level, plate.width, plate.height);
    brush.restore();
  }
}

/** What is left of the zone that is nearest to ending the mech. */
function paintRemaining(
  brush: Brush,
  area: Rect,
  blueprint: Blueprint,
  zones: readonly number[],
): void {
  const worst = Math.max(
    ...blueprint.zones.map(({ vital, leg }, zone) => (vital || leg ? itemAt(zones, zone) : 0)),
  );
  const style = { size: 24, color: colorOf(worst), align: 'right' } as const;
  paintText(
    brush,
    `${Math.ceil((1 - worst) * 100)}%`,
    area.x + area.width,
    area.y + area.height / 2,
    style,
  );
}
