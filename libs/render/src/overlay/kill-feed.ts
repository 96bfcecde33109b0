// The latest kills, down the right of the picture.
import type { KillNotice, Named } from './captions';
import { EYEBROW, paintCrosshair, paintFlash, sliding } from './marks';
import {
  COLORS,
  paintPlate,
  paintText,
  textWidth,
  type Brush,
  type Rect,
  type TextStyle,
} from './paint';

const HEIGHT = 34;
const PITCH = HEIGHT + 6;
const PADDING = 14;
const FLASH_WIDTH = 15;
const CROSSHAIR_WIDTH = 44;
const CALLSIGN: TextStyle = { size: 19, maxWidth: 190 };
const DEED: TextStyle = { ...EYEBROW, size: 13, weight: 700, color: COLORS.red };

/** From its upper right corner. */
export function paintKillFeed(brush: Brush, kills: readonly KillNotice[]): Rect[] {
  const plates: Rect[] = [];
  let top = 0;
  for (const kill of kills) {
    plates.push(sliding(brush, kill.shown, 80, () => paintNotice(brush, kill, top)));
    top += PITCH * kill.shown;
  }
  return plates;
}

function paintNotice(brush: Brush, { killer, deed, victim }: KillNotice, top: number): Rect {
  const widthOf = ({ callsign }: Named): number =>
    FLASH_WIDTH + textWidth(brush, callsign, CALLSIGN);
  const y = top + HEIGHT / 2;
  const paintPilot = ({ callsign, color }: Named, x: number): void => {
    paintFlash(brush, x + 4, y, 18, color);
    paintText(brush, callsign, x + FLASH_WIDTH, y, CALLSIGN);
  };

  const first = killer ?? victim;
  const restWidth = killer
    ? CROSSHAIR_WIDTH + widthOf(victim)
    : PADDING + textWidth(brush, deed.toUpperCase(), DEED);
  const width = widthOf(first) + restWidth + 2 * PADDING;
  const plate = { x: -width, y: top, width, height: HEIGHT };
  const restX = -PADDING - restWidth;

  paintPlate(brush, plate, 9);
  paintPilot(first, plate.x + PADDING);
  if (killer) {
    paintCrosshair(brush, restX + CROSSHAIR_WIDTH / 2, y, 11);
    paintPilot(victim, restX + CROSSHAIR_WIDTH);
  } else {
    paintText(brush, deed.toUpperCase(), restX + PADDING, y, DEED);
  }
  return plate;
}
