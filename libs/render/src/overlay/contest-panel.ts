// The teams' scores and the holder of the objective, at the foot of the picture on the right.
import type { Contest } from './contest';
import { MARGIN, paintFlash } from './marks';
import { COLORS, paintPlate, paintText, type Brush, type Rect, type Size } from './paint';
import { BOTTOM_MARGIN } from './pilot-caption';

const WIDTH = 300;
const ROW_HEIGHT = 34;
const PADDING = 6;
const MAX_TEAMS = 6;

/** Gives the space that it took, if it had anything to say. */
export function paintContest(brush: Brush, screen: Size, { teams, hold }: Contest): Rect[] {
  const listed = teams.slice(0, MAX_TEAMS);
  const lines = listed.length + (hold ? 1 : 0);
  if (lines === 0) return [];
  const height = lines * ROW_HEIGHT + 2 * PADDING;
  const plate = {
    x: screen.width - MARGIN - WIDTH,
    y: screen.height - BOTTOM_MARGIN - height,
    width: WIDTH,
    height,
  };
  const beginRow = (line: number, color: string): number => {
    const y = plate.y + PADDING + (line + 0.5) * ROW_HEIGHT;
    paintFlash(brush, plate.x + 22, y, 20, color);
    return y;
  };

  paintPlate(brush, plate, 12);
  listed.forEach(({ team, score, rank, color }, line) => {
    const y = beginRow(line, color);
    paintText(brush, team.toUpperCase(), plate.x + 38, y, { size: 20, maxWidth: 150 });
    paintText(brush, String(score), plate.x + WIDTH - 16, y, {
      size: 24,
      align: 'right',
      maxWidth: 88,
      color: rank === 1 ? COLORS.amber : COLORS.text,
    });
  });
  if (hold) {
    const y = beginRow(listed.length, hold.color ?? COLORS.muted);
    paintText(brush, hold.news, plate.x + 38, y, { size: 19, maxWidth: WIDTH - 54 });
  }
  return [plate];
}
