// The lower third: who is on camera, in what, and how it is holding up.
import type { FollowedPilot } from './captions';
import { EYEBROW, integrityColor, paintIntegrity } from './marks';
import {
  COLORS,
  faded,
  paintPlate,
  paintText,
  textWidth,
  type Brush,
  type Rect,
  type TextStyle,
} from './paint';

const HEIGHT = 80;
const RANK_WIDTH = 64;
const SCORE_WIDTH = 100;
const PADDING = 16;
const NAME: TextStyle = { size: 33, maxWidth: 380 };

/** From its lower left corner. */
export function paintPilotCaption(brush: Brush, pilot: FollowedPilot): Rect {
  const y = -HEIGHT;
  const nameX = RANK_WIDTH + PADDING;
  const nameWidth = Math.max(240, textWidth(brush, pilot.callsign, NAME));
  const scoreX = nameX + nameWidth + PADDING;
  const plate = { x: 0, y, width: scoreX + SCORE_WIDTH, height: HEIGHT };

  paintPlate(brush, plate, 16);
  brush.save();
  brush.clip();
  brush.fillStyle = faded(COLORS.raised, 0.9);
  brush.fillRect(0, y, RANK_WIDTH, HEIGHT);
  brush.fillRect(scoreX, y, SCORE_WIDTH, HEIGHT);
  brush.fillStyle = pilot.color;
  brush.fillRect(RANK_WIDTH - 3, y, 6, HEIGHT);
  brush.restore();

  const [upper, lower] = [y + 29, y + 61];
  const paintFigure = (x: number, figure: number, label: string, width: number): void => {
    const color = pilot.rank === 1 ? COLORS.amber : COLORS.text;
    const centred = { align: 'center', maxWidth: width - 20 } as const;
    paintText(brush, String(figure), x + width / 2, upper, { ...centred, size: 30, color });
    paintText(brush, label, x + width / 2, lower, { ...EYEBROW, ...centred, size: 13 });
  };
  const kills = `${pilot.kills} ${pilot.kills === 1 ? 'KILL' : 'KILLS'}`;
  paintFigure(0, pilot.rank, 'RANK', RANK_WIDTH);
  paintFigure(scoreX, pilot.score, kills, SCORE_WIDTH);
  paintText(brush, pilot.callsign, nameX, upper, NAME);
  paintCondition(brush, pilot, nameX, lower, nameWidth);
  return plate;
}

function paintCondition(
  brush: Brush,
  { mech, integrity, status }: FollowedPilot,
  x: number,
  y: number,
  width: number,
): void {
  const title = { ...EYEBROW, size: 14, color: COLORS.cyan, maxWidth: 100 };
  const barX = x + paintText(brush, mech.toUpperCase(), x, y, title) + 12;
  const reading = { size: 16, align: 'right' } as const;
  if (status) {
    const alarm = { ...reading, spacing: 0.14, color: COLORS.red };
    paintText(brush, status.toUpperCase(), x + width, y, alarm);
    return;
  }
  const bar = { x: barX, y: y - 5, width: x + width - 48 - barX, height: 10 };
  paintIntegrity(brush, bar, integrity, 10);
  const color = integrityColor(integrity);
  paintText(brush, `${Math.ceil(integrity * 100)}%`, x + width, y, { ...reading, color });
}
