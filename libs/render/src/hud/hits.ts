// Hits on the HUD: a cross for one given, and for one taken an arc toward the attacker, with their name.
import { itemAt } from '@podbay/formats';
import { bearing, toTicks, viewOf } from '@podbay/sim';
import { COLORS, faded, type Brush } from '../overlay/paint';
import { blowsOf, GIVEN_TICKS, TAKEN_TICKS, type Blows } from './blows';
import { etch, fill, label, trace, type HudPart, type Sight } from './sight';
import { SIGN_COLORS } from './signs';

const ARC = { radius: 118, halfAngle: 0.3, point: 22 };
const NAME = { size: 17, radius: 152 };
const FLASH = { ticks: toTicks(0.3), width: 190, opacity: 0.5 };

export const hits: HudPart = (brush, sight) => {
  const { given, taken } = blowsOf(sight.world, sight.seat.index, sight.tick);
  paintFlash(brush, sight, Math.min(...taken.values()));
  if (given) paintGiven(brush, sight, given);
  for (const [attacker, ageTicks] of taken) {
    if (attacker === null) continue;
    brush.globalAlpha = fadeOf(ageTicks, TAKEN_TICKS);
    paintTaken(brush, sight, attacker);
  }
  brush.globalAlpha = 1;
};

/** It holds long enough to be read, and only then fades. */
function fadeOf(ageTicks: number, lifeTicks: number): number {
  return Math.min(1, 3 * (1 - ageTicks / lifeTicks));
}

function paintGiven(brush: Brush, sight: Sight, given: NonNullable<Blows['given']>): void {
  const { x, y } = sight.aim;
  brush.globalAlpha = fadeOf(given.ageTicks, GIVEN_TICKS);
  brush.beginPath();
  for (const right of [-1, 1]) {
    for (const down of [-1, 1]) {
      trace(brush, [x + 11 * right, y + 11 * down], [x + 28 * right, y + 28 * down]);
    }
  }
  etch(brush, COLORS.amber, 4);
  const victim = given.victim === null ? null : itemAt(sight.world.mission.seats, given.victim);
  const words = victim ? `HIT ${victim.callsign}` : 'HIT';
  label(brush, words, x + 42, y - 17, { size: 16, color: COLORS.amber, align: 'left' });
}

/** Up is ahead of the view, and down is behind it. */
function paintTaken(brush: Brush, sight: Sight, attacker: number): void {
  const { world, tick, seat, pose } = sight;
  const from = world.replicant(attacker)?.poseAt(tick);
  if (!from) return;
  const { x, y } = sight.windscreen.centre;
  const angle = viewOf(seat.blueprint, pose).yaw - bearing(pose, from) - Math.PI / 2;
  const [right, down] = [Math.cos(angle), Math.sin(angle)];

  brush.beginPath();
  brush.arc(x, y, ARC.radius, angle - ARC.halfAngle, angle + ARC.halfAngle);
  brush.lineTo(x + (ARC.radius + ARC.point) * right, y + (ARC.radius + ARC.point) * down);
  brush.closePath();
  etch(brush, COLORS.text, 1);
  fill(brush, SIGN_COLORS.enemy);

  const outward = right > 0 ? 'left' : 'right';
  const { callsign } = itemAt(world.mission.seats, attacker);
  label(brush, callsign, x + NAME.radius * right, y + NAME.radius * down, {
    size: NAME.size,
    color: COLORS.red,
    align: Math.abs(right) < 0.4 ? 'center' : outward,
  });
}

/** The sides of the view redden, and leave its middle clear. */
function paintFlash(brush: Brush, { windscreen, flashes }: Sight, ageTicks: number): void {
  const opacity = FLASH.opacity * flashes * (1 - ageTicks / FLASH.ticks);
  if (!(opacity > 0)) return;
  const { width, height } = windscreen;
  for (const [edge, reach] of [
    [0, FLASH.width],
    [width, -FLASH.width],
  ] as const) {
    const glow = brush.createLinearGradient(edge, 0, edge + reach, 0);
    glow.addColorStop(0, faded(SIGN_COLORS.enemy, opacity));
    glow.addColorStop(1, faded(SIGN_COLORS.enemy, 0));
    brush.fillStyle = glow;
    brush.fillRect(edge, 0, reach, height);
  }
}
