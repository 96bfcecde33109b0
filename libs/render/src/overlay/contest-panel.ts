// The teams' scores and the holder of the objective. Two teams flank the clock, and more are listed.
import type { Contest, Team } from './contest';
import { EYEBROW, paintFlash } from './marks';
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
import { CLOCK } from './timing';

/** The clock is wiped alone, so nothing comes nearer to it than this. */
const GAP = 9;
const WING_WIDTH = 132;
const HOLD = { height: 28, text: { size: 17, maxWidth: 330 } satisfies TextStyle };
const LIST = { width: 280, rowHeight: 34, padding: 6 };

/** From the middle of the clock's top edge. */
export function paintScorebug(brush: Brush, { teams, hold }: Contest): Rect[] {
  // By name, so that neither changes sides when the lead does.
  const rivals = teams.length === 2 ? teams.toSorted((a, b) => (a.team < b.team ? -1 : 1)) : [];
  const wings = rivals.map((team, side) => paintWing(brush, team, side === 0 ? -1 : 1));
  return hold ? [...wings, paintHold(brush, hold)] : wings;
}

/** From its lower right corner. */
export function paintTeamList(brush: Brush, teams: readonly Team[], maxRows: number): Rect[] {
  if (teams.length === 0 || teams.length === 2) return [];
  const { width, rowHeight, padding } = LIST;
  const listed = teams.slice(0, maxRows);
  const height = listed.length * rowHeight + 2 * padding;
  const plate = { x: -width, y: -height, width, height };
  paintPlate(brush, plate, 12);
  listed.forEach(({ team, score, rank, color }, line) => {
    const y = plate.y + padding + (line + 0.5) * rowHeight;
    paintFlash(brush, plate.x + 22, y, 20, color);
    paintText(brush, team.toUpperCase(), plate.x + 38, y, { size: 20, maxWidth: 134 });
    paintText(brush, String(score), -16, y, {
      size: 24,
      align: 'right',
      maxWidth: 84,
      color: rank === 1 ? COLORS.amber : COLORS.text,
    });
  });
  return [plate];
}

function paintWing(brush: Brush, { team, score, rank, color }: Team, side: -1 | 1): Rect {
  const middle = side * (CLOCK.width / 2 + GAP + WING_WIDTH / 2);
  const plate = { x: middle - WING_WIDTH / 2, y: 0, width: WING_WIDTH, height: CLOCK.height };
  paintPlate(brush, plate, 10);
  brush.fillStyle = faded(color, 0.3);
  brush.fill();
  brush.save();
  brush.clip();
  brush.fillStyle = color;
  brush.fillRect(side < 0 ? plate.x : plate.x + WING_WIDTH - 7, 0, 7, CLOCK.height);
  brush.restore();

  const centred = { align: 'center', maxWidth: WING_WIDTH - 28 } as const;
  const scoreColor = rank === 1 ? COLORS.amber : COLORS.text;
  paintText(brush, String(score), middle, 21, { ...centred, size: 29, color: scoreColor });
  const name = { ...EYEBROW, ...centred, weight: 700, color: COLORS.text } as const;
  paintText(brush, team.toUpperCase(), middle, 45, name);
  return plate;
}

function paintHold(brush: Brush, { news, color }: NonNullable<Contest['hold']>): Rect {
  const width = textWidth(brush, news, HOLD.text) + 46;
  const plate = { x: -width / 2, y: CLOCK.height + GAP, width, height: HOLD.height };
  const y = plate.y + HOLD.height / 2;
  paintPlate(brush, plate, 8);
  paintFlash(brush, plate.x + 18, y, 16, color ?? COLORS.muted);
  paintText(brush, news, plate.x + 31, y, HOLD.text);
  return plate;
}
