// The latest kills, down the right of the picture.
import type { KillNotice, Named } from './captions';
import { EYEBROW, MARGIN, paintFlash, sliding } from './marks';
import {
  COLORS,
  paintPlate,
  paintText,
  textWidth,
  type Brush,
  type Rect,
  type Size,
  type TextStyle,
} from './paint';

const HEIGHT = 34;
const PITCH = HEIGHT + 6;
const GAP = 12;
const FLASH_WIDTH = 15;
const CALLSIGN: TextStyle = { size: 19, maxWidth: 150 };
const DEED: TextStyle = { ...EYEBROW, size: 13, weight: 700, color: COLORS.red };

export function paintKillFeed(brush: Brush, screen: Size, kills: readonly KillNotice[]): Rect[] {
  const plates: Rect[] = [];
  let top = MARGIN;
  for (const kill of kills) {
    plates.push(
      sliding(brush, kill.shown, 80, () => paintNotice(brush, kill, screen.width - MARGIN, top)),
    );
    top += PITCH * kill.shown;
  }
  return plates;
}

/** A notice as a sentence: its pilots, and what was done. */
export function partsOf({ killer, deed, victim }: KillNotice): (Named | string)[] {
  return killer ? [killer, deed, victim] : [victim, deed];
}

function paintNotice(brush: Brush, kill: KillNotice, right: number, top: number): Rect {
  const parts = partsOf(kill);
  const widthOf = (part: Named | string): number =>
    typeof part === 'string'
      ? textWidth(brush, part.toUpperCase(), DEED)
      : FLASH_WIDTH + textWidth(brush, part.callsign, CALLSIGN);
  const width = parts.reduce((sum, part) => sum + widthOf(part) + GAP, GAP + 6);
  const plate = { x: right - width, y: top, width, height: HEIGHT };
  paintPlate(brush, plate, 9);

  const y = top + HEIGHT / 2;
  let x = plate.x + GAP + 2;
  for (const part of parts) {
    if (typeof part === 'string') {
      paintText(brush, part.toUpperCase(), x, y, DEED);
    } else {
      paintFlash(brush, x + 4, y, 18, part.color);
      paintText(brush, part.callsign, x + FLASH_WIDTH, y, CALLSIGN);
    }
    x += widthOf(part) + GAP;
  }
  return plate;
}
