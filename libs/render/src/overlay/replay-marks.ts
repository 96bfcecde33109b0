// What sets an instant replay apart from the live picture: its badge, whose kill it is, and the wipe.
import type { Kill } from './captions';
import { EYEBROW, paintCrosshair, paintFlash } from './marks';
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

/** The wipe starts this long before a cut, and ends as long after it. */
export const WIPE_SECONDS = 0.3;

const BADGE = { width: 330, height: 42, speedWidth: 76 };
const CAPTION = { height: 80, padding: 24, minWidth: 250 };
const NAME: TextStyle = { size: 33, maxWidth: 420 };
const VICTIM: TextStyle = { size: 19, maxWidth: 270 };
const DEED: TextStyle = { ...EYEBROW, weight: 700, color: COLORS.red };
/** The wipe's bands, from the back: how far each reaches past the last, in screen heights. */
const BANDS = [
  { color: COLORS.cyan, lead: 0.2 },
  { color: COLORS.amber, lead: 0.14 },
  { color: COLORS.panel, lead: 0 },
];
/** The same slant as a pilot's flash of paint. */
const LEAN = 0.24;

/** From the middle of its top edge. */
export function paintReplayBadge(brush: Brush, speed: number): Rect {
  const { width, height, speedWidth } = BADGE;
  const plate = { x: -width / 2, y: 0, width, height };
  paintPlate(brush, plate, 12);
  brush.save();
  brush.clip();
  brush.fillStyle = COLORS.cyan;
  brush.fillRect(plate.x, 0, width - speedWidth, height);
  brush.restore();
  const centred = { size: 21, align: 'center' } as const;
  const title = { ...centred, spacing: 0.14, color: COLORS.void };
  paintText(brush, 'INSTANT REPLAY', -speedWidth / 2 + 2, height / 2, title);
  const pace = `${Number(speed.toFixed(2))}×`;
  paintText(brush, pace, (width - speedWidth) / 2, height / 2, { ...centred, color: COLORS.cyan });
  return plate;
}

/** From its lower left corner, in the name caption's place. */
export function paintReplayCaption(brush: Brush, { killer, deed, victim }: Kill): Rect {
  const { height, padding, minWidth } = CAPTION;
  const { callsign, color } = killer ?? victim;
  const deedX = padding + 28;
  const victimX = deedX + textWidth(brush, deed.toUpperCase(), DEED) + 26;
  const right = Math.max(
    minWidth,
    padding + textWidth(brush, callsign, NAME),
    killer ? victimX + textWidth(brush, victim.callsign, VICTIM) : 0,
  );
  const plate = { x: 0, y: -height, width: right + padding, height };
  const [upper, lower] = [-height + 28, -height + 61];

  paintPlate(brush, plate, 16);
  brush.save();
  brush.clip();
  brush.fillStyle = color;
  brush.fillRect(0, -height, 8, height);
  brush.restore();
  paintText(brush, callsign, padding, upper, NAME);
  paintCrosshair(brush, padding + 10, lower, 10);
  paintText(brush, deed.toUpperCase(), deedX, lower, DEED);
  if (killer) {
    paintFlash(brush, victimX - 12, lower, 18, victim.color);
    paintText(brush, victim.callsign, victimX, lower, VICTIM);
  }
  return plate;
}

/** Slanted bands that cross the picture, and hide all of it at the cut. */
export function paintWipe(brush: Brush, { width, height }: Size, cutSeconds: number): void {
  const lean = (LEAN * height) / 2;
  // Wider than the picture, so that a few frames either side of the cut are hidden too.
  const halfWidth = 0.65 * width + lean;
  const travel = width / 2 + halfWidth + lean + height / 5;
  const middle = width / 2 + (travel * cutSeconds) / WIPE_SECONDS;
  for (const { color, lead } of BANDS) {
    const reach = halfWidth + lead * height;
    brush.beginPath();
    brush.moveTo(middle - reach + lean, 0);
    brush.lineTo(middle + reach + lean, 0);
    brush.lineTo(middle + reach - lean, height);
    brush.lineTo(middle - reach - lean, height);
    brush.fillStyle = color;
    brush.fill();
  }
  const size = Math.round(Math.min(width / 8, height / 5));
  const title = { size, spacing: 0.12, align: 'center', color: COLORS.amber } as const;
  paintText(brush, 'PODBAY', middle, height / 2, title);
}
