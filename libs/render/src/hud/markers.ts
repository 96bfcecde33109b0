// What marks other mechs in the view: a sign over each, and their glow in the thermal sight.
import { itemAt } from '@podbay/formats';
import { distance, type Contact } from '@podbay/sim';
import { COLORS, faded, type Brush } from '../overlay/paint';
import { etch, label, numberOf, trace, type HudPart, type Place, type Sight } from './sight';
import { paintSign, SIGN_COLORS } from './signs';
import { seesByHeat } from './systems';

const NAMED_METRES = 350;
/** A name is left off when one that matters more is this near to it. */
const NAME_ROOM = { width: 90, height: 16 };
/** Above this is the canopy's brow. */
const HIGHEST = 100;

export const markers: HudPart = (brush, sight) => {
  const { world, pose, windscreen } = sight;
  const target = numberOf(sight, 'HUD.target');
  const remoteness = (contact: Contact): number =>
    contact.seat === target ? 0 : distance(pose, contact);
  const seen = sight.contacts.filter(({ inSight }) => inSight);
  const named: Place[] = [];

  for (const contact of seen.sort((a, b) => remoteness(a) - remoteness(b))) {
    const { callsign, blueprint } = itemAt(world.mission.seats, contact.seat);
    const head = sight.project({ ...contact, y: contact.y + blueprint.body.height + 1 });
    if (!head || head.x < 0 || head.x > windscreen.width) continue;
    const at = { x: head.x, y: Math.max(head.y, HIGHEST) };
    paintSign(brush, contact.isAlly ? 'ally' : 'enemy', at.x, at.y - 12, 8);
    if (contact.seat === target) paintBrackets(brush, at.x, at.y - 13);

    if (remoteness(contact) > NAMED_METRES || named.some((other) => isCrowding(at, other)))
      continue;
    named.push(at);
    const words = contact.isProtected ? `${callsign} · shielded` : callsign;
    label(brush, words, at.x, at.y - 33, {
      color: contact.isAlly ? SIGN_COLORS.ally : COLORS.text,
    });
  }
};

function isCrowding(a: Place, b: Place): boolean {
  return Math.abs(a.x - b.x) < NAME_ROOM.width && Math.abs(a.y - b.y) < NAME_ROOM.height;
}

function paintBrackets(brush: Brush, x: number, y: number): void {
  brush.beginPath();
  for (const side of [-1, 1]) {
    const [inner, outer] = [x + 11 * side, x + 15 * side];
    trace(brush, [inner, y - 9], [outer, y - 9], [outer, y + 9], [inner, y + 9]);
  }
  etch(brush, COLORS.text, 1.5);
}

/** It is painted over the scene, and so shows through any weather. */
export const bodyHeat: HudPart = (brush, sight) => {
  if (!seesByHeat(sight.seat.blueprint, sight.attributes)) return;
  for (const contact of sight.contacts) if (contact.inSight) paintGlow(brush, sight, contact);
};

function paintGlow(brush: Brush, { project }: Sight, contact: Contact): void {
  const feet = project(contact);
  const core = project({ ...contact, y: contact.y + contact.centreHeight });
  if (!feet || !core) return;
  const radius = 6 + 0.8 * Math.abs(feet.y - core.y);
  const glow = brush.createRadialGradient(core.x, core.y, 0, core.x, core.y, radius);
  glow.addColorStop(0, faded('#fff6d8', 0.9));
  glow.addColorStop(0.4, faded(COLORS.amber, 0.55));
  glow.addColorStop(1, faded(COLORS.red, 0));
  brush.fillStyle = glow;
  brush.fillRect(core.x - radius, core.y - radius, 2 * radius, 2 * radius);
}
