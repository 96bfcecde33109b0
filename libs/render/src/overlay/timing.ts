// The mission clock at the top of the picture, and the banner that holds it for a countdown or a pause.
import type { Captions } from './captions';
import { EYEBROW, MARGIN } from './marks';
import { COLORS, faded, paintPlate, paintText, type Brush, type Rect, type Size } from './paint';

/** Whether the picture is happening now. */
export type Airing = 'live' | 'replay';

const CLOCK = { height: 46, labelWidth: 104, digitsWidth: 116 };
const BANNER = { width: 380, height: 170 };

export function paintClock(
  brush: Brush,
  screen: Size,
  { text, closing }: Captions['clock'],
  airing: Airing,
): Rect {
  const { height, labelWidth, digitsWidth } = CLOCK;
  const width = labelWidth + digitsWidth;
  const plate = { x: (screen.width - width) / 2, y: MARGIN, width, height };
  const y = MARGIN + height / 2;

  paintPlate(brush, plate, 12);
  brush.save();
  brush.clip();
  brush.fillStyle = airing === 'live' ? COLORS.red : COLORS.cyan;
  brush.fillRect(plate.x, MARGIN, labelWidth, height);
  brush.restore();
  paintText(brush, airing.toUpperCase(), plate.x + labelWidth / 2 + 2, y, {
    size: 18,
    spacing: 0.14,
    align: 'center',
    color: COLORS.void,
  });
  // The digits of this font are all one width, so the clock does not fidget.
  paintText(brush, text, plate.x + labelWidth + digitsWidth / 2 - 2, y, {
    size: 29,
    font: 'mono',
    align: 'center',
    maxWidth: digitsWidth - 20,
    color: closing ? COLORS.amber : COLORS.text,
  });
  return plate;
}

export function paintBanner(
  brush: Brush,
  screen: Size,
  { label, text }: NonNullable<Captions['banner']>,
): Rect {
  const middle = screen.width / 2;
  const plate = { ...BANNER, x: middle - BANNER.width / 2, y: MARGIN + CLOCK.height + 24 };
  paintPlate(brush, plate, 24);
  brush.lineWidth = 2;
  brush.strokeStyle = faded(COLORS.amber, 0.8);
  brush.stroke();
  const caption = { ...EYEBROW, size: 20, align: 'center', color: COLORS.text } as const;
  paintText(brush, label.toUpperCase(), middle, plate.y + 34, caption);
  paintText(brush, text.toUpperCase(), middle, plate.y + 104, {
    size: 100,
    align: 'center',
    color: COLORS.amber,
    maxWidth: BANNER.width - 70,
  });
  return plate;
}
