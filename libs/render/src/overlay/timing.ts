// The mission clock at the top of the picture, and the banner that holds it for a countdown or a pause.
import type { Captions } from './captions';
import { EYEBROW } from './marks';
import { COLORS, faded, paintPlate, paintText, type Brush, type Rect } from './paint';

/** Whether the picture is happening now. */
export type Timeliness = 'live' | 'replay';

export const CLOCK = { width: 124, height: 56 };
const LABEL_HEIGHT = 17;
const BANNER = { width: 380, height: 170 };

/** From the middle of its top edge. */
export function paintClock(
  brush: Brush,
  { text, closing }: Captions['clock'],
  airing: Timeliness,
): Rect {
  const plate = { ...CLOCK, x: -CLOCK.width / 2, y: 0 };
  const digitsHeight = CLOCK.height - LABEL_HEIGHT;
  paintPlate(brush, plate, 10);
  brush.save();
  brush.clip();
  brush.fillStyle = airing === 'live' ? COLORS.red : COLORS.cyan;
  brush.fillRect(plate.x, digitsHeight, CLOCK.width, LABEL_HEIGHT);
  brush.restore();
  paintText(brush, airing.toUpperCase(), 2, digitsHeight + LABEL_HEIGHT / 2, {
    size: 14,
    spacing: 0.24,
    align: 'center',
    color: COLORS.void,
  });
  // The digits of this font are all one width, so the clock does not fidget.
  paintText(brush, text, 0, digitsHeight / 2 + 1, {
    size: 29,
    font: 'mono',
    align: 'center',
    maxWidth: CLOCK.width - 20,
    color: closing ? COLORS.amber : COLORS.text,
  });
  return plate;
}

/** From the middle of its top edge. */
export function paintBanner(brush: Brush, { label, text }: NonNullable<Captions['banner']>): Rect {
  const plate = { ...BANNER, x: -BANNER.width / 2, y: 0 };
  paintPlate(brush, plate, 24);
  brush.lineWidth = 2;
  brush.strokeStyle = faded(COLORS.amber, 0.8);
  brush.stroke();
  const caption = { ...EYEBROW, size: 20, align: 'center', color: COLORS.text } as const;
  paintText(brush, label.toUpperCase(), 0, 34, caption);
  paintText(brush, text.toUpperCase(), 0, 104, {
    size: 100,
    align: 'center',
    color: COLORS.amber,
    maxWidth: BANNER.width - 70,
  });
  return plate;
}
