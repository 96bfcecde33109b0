// What marks other mechs in the view: a sign over each, and their glow in the thermal sight.
import { itemAt } from '@podbay/formats';
import { distance, type Contact } from '@podbay/sim';
import { COLORS, faded, paintText, type Brush } from '../overlay/paint';
import {
  fill,
  numberOf,
  placeOf,
  stroke,
  tracePath,
  type CockpitState,
  type Gauge,
} from './cockpit';
import { seesByHeat } from './systems';

const NAMED_METRES = 350;

/** An ally is a green ring. An enemy is a solid arrowhead: red among teams, or else its own paint. */
export function paintContact(
  brush: Brush,
  { world, seat }: CockpitState,
  contact: Contact,
  { x, y, radius }: { x: number; y: number; radius: number },
): void {
  if (contact.isAlly) {
    brush.beginPath();
    brush.arc(x, y, radius * 0.8, 0, 2 * Math.PI);
    stroke(brush, faded(COLORS.void, 0.8), radius * 0.4 + 2);
    stroke(brush, COLORS.green, radius * 0.4);
    return;
  }
  tracePath(brush, [
    [x - radius, y - radius * 0.8],
    [x + radius, y - radius * 0.8],
    [x, y + radius * 0.8],
  ]);
  brush.closePath();
  fill(brush, seat.team === null ? itemAt(world.mission.seats, contact.seat).color : COLORS.red);
  stroke(brush, faded(COLORS.text, 0.8), 1);
}

export const markers: Gauge = (brush, size, state) => {
  for (const contact of state.contacts.filter(({ inSight }) => inSight)) {
    const { callsign, blueprint } = itemAt(state.world.mission.seats, contact.seat);
    const above = { ...contact, y: contact.y + blueprint.body.height + 1 };
    const at = placeOf(brush, size, state, above);
    if (!at) continue;
    paintContact(brush, state, contact, { x: at.x, y: at.y - 12, radius: 7 });

    const isTarget = contact.seat === numberOf(state, 'HUD.target');
    if (!isTarget && distance(state.pose, contact) > NAMED_METRES) continue;
    const label = contact.isProtected ? `${callsign} · shielded` : callsign;
    const usual = contact.isAlly ? COLORS.green : COLORS.text;
    paintText(brush, label, at.x, at.y - 29, {
      size: 14,
      color: isTarget ? COLORS.amber : usual,
      align: 'center',
      outlined: true,
    });
  }
};

/** It is painted over the scene, and so shows through any weather. */
export const bodyHeat: Gauge = (brush, size, state) => {
  if (!seesByHeat(state.seat.blueprint, state.attributes)) return;
  for (const contact of state.contacts.filter(({ inSight }) => inSight)) {
    const feet = placeOf(brush, size, state, contact);
    const core = placeOf(brush, size, state, { ...contact, y: contact.y + contact.centreHeight });
    if (!feet || !core) continue;
    const radius = 6 + 0.8 * Math.abs(feet.y - core.y);
    const glow = brush.createRadialGradient(core.x, core.y, 0, core.x, core.y, radius);
    glow.addColorStop(0, faded('#fff6d8', 0.9));
    glow.addColorStop(0.4, faded(COLORS.amber, 0.55));
    glow.addColorStop(1, faded(COLORS.red, 0));
    brush.fillStyle = glow;
    brush.fillRect(core.x - radius, core.y - radius, 2 * radius, 2 * radius);
  }
};
