// The ranking window, down the left of the picture.
import { leadersOf, type Captions, type RankedPilot } from './captions';
import { EYEBROW, paintFlash, sliding } from './marks';
import { COLORS, faded, paintPlate, paintText, type Brush, type Rect } from './paint';

const WIDTH = 330;
const HEAD_HEIGHT = 38;
const ROW_HEIGHT = 32;
const FOOT_HEIGHT = 8;
/** Where each column is anchored, from the window's left. */
const COLUMNS = { rank: 22, flash: 46, callsign: 60, kills: 236, score: WIDTH - 16 };

/** From its upper left corner. */
export function paintRanking(
  brush: Brush,
  ranking: NonNullable<Captions['ranking']>,
  maxRows: number,
): Rect {
  const followed = ranking.rows.find((row) => row.followed);
  const rows = leadersOf(ranking.rows, followed, maxRows);
  const unlisted = ranking.unlisted + ranking.rows.length - rows.length;
  const lines = rows.length + (unlisted > 0 ? 1 : 0);
  const height = HEAD_HEIGHT + lines * ROW_HEIGHT + FOOT_HEIGHT;
  const middleOf = (line: number): number => HEAD_HEIGHT + (line + 0.5) * ROW_HEIGHT;

  return sliding(brush, ranking.shown, -80, () => {
    paintPlate(brush, { x: 0, y: 0, width: WIDTH, height }, 12);
    const head = HEAD_HEIGHT / 2 + 1;
    const small = { ...EYEBROW, size: 12 };
    paintText(brush, 'RANKING', 16, head, { ...EYEBROW, weight: 700, color: COLORS.amber });
    paintText(brush, 'KILLS', COLUMNS.kills, head, { ...small, align: 'center' });
    paintText(brush, 'SCORE', COLUMNS.score + 2, head, { ...small, align: 'right' });
    // Changing the font costs as much as painting a word, so each font has a pass of its own.
    for (const paint of [paintPlacing, paintPilot]) {
      rows.forEach((row, line) => paint(brush, row, middleOf(line)));
    }
    if (unlisted > 0) {
      paintText(brush, `AND ${unlisted} MORE`, COLUMNS.callsign, middleOf(rows.length), EYEBROW);
    }
    return { x: 0, y: 0, width: WIDTH, height };
  });
}

function paintPlacing(brush: Brush, pilot: RankedPilot, y: number): void {
  brush.fillStyle = pilot.followed ? faded(COLORS.cyan, 0.2) : faded(COLORS.line, 0.8);
  brush.fillRect(0, y - ROW_HEIGHT / 2, WIDTH, pilot.followed ? ROW_HEIGHT : 1);

  const minor = { size: 17, weight: 500, align: 'center', maxWidth: 28 } as const;
  const rankColor = pilot.rank === 1 ? COLORS.amber : COLORS.muted;
  paintText(brush, String(pilot.rank), COLUMNS.rank, y, { ...minor, color: rankColor });
  paintText(brush, String(pilot.kills), COLUMNS.kills, y, { ...minor, color: COLORS.muted });
}

function paintPilot(brush: Brush, pilot: RankedPilot, y: number): void {
  paintFlash(brush, COLUMNS.flash, y, 18, pilot.color);
  paintText(brush, pilot.callsign, COLUMNS.callsign, y, { size: 19, maxWidth: 160 });
  paintText(brush, String(pilot.score), COLUMNS.score, y, {
    size: 19,
    align: 'right',
    maxWidth: 60,
    color: pilot.rank === 1 ? COLORS.amber : COLORS.text,
  });
}
