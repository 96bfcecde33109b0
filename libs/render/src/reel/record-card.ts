// How a pilot's reel closes: their place, their figures and their awards.
import { itemAt, type Rank, type ScoreRow } from '@podbay/formats';
import { ordinal, type Honour, type Card, type ReelResult } from '@podbay/sim';
import { COLORS, paintPlate, paintText, type Brush, type Rect } from '../overlay/paint';
import { paintStar } from './awards-card';
import { paintConfetti } from './confetti';
import { paintFigure } from './figure';
import { paintInsignia, promotionOf } from './promotions-card';
import {
  arrival,
  arriving,
  eased,
  gridOf,
  LABEL,
  paintPilotPlate,
  paintTab,
  type Easel,
} from './set';

type PilotRecord = Extract<Card, { kind: 'pilot-record' }>;

const COLUMN = { x: 520, width: 704 };
const PODIUM_PLACES = 3;

export function paintRecord(easel: Easel, card: PilotRecord, venueName: string | null): void {
  const { brush, mission, elapsedSeconds, lengthSeconds } = easel;
  const { result, honours } = card;
  const seat = itemAt(mission.seats, card.seat);
  const row = result.scores.find(({ name }) => name === seat.callsign);
  const { x, width: maxWidth } = COLUMN;
  if (row && row.rank <= PODIUM_PLACES && result.isFinal && !result.isVoid)
    paintConfetti(brush, elapsedSeconds / lengthSeconds);
  paintFigure(brush, seat, { x: 56, y: 110, width: 410, height: 500 });
  const host = (venueName ? `Flown at ${venueName}` : mission.map.title).toUpperCase();
  paintText(brush, host, x, 96, { ...LABEL, size: 22, maxWidth, color: COLORS.cyan });
  paintText(brush, seat.callsign, x, 160, { size: 80, maxWidth });
  if (row) {
    arriving(brush, arrival(easel, 0.06), { x: 80 }, () =>
      paintTab(brush, placingOf(row, result), x, 236, 28),
    );
    paintFigures(easel, row);
  }
  const promotion = promotionOf(result, seat.callsign);
  if (promotion)
    arriving(brush, arrival(easel, 0.22), { y: -40 }, () => paintRank(brush, promotion.rank));
  honours.forEach((honour, index) => {
    const rect = { ...COLUMN, y: 426 + 66 * index, height: 56 };
    arriving(brush, arrival(easel, 0.3 + 0.08 * index), { x: 80 }, () =>
      paintAward(brush, honour, rect, seat.teamColor),
    );
  });
}

export function placingOf({ rank }: ScoreRow, { scores, isVoid, isFinal }: ReelResult): string {
  if (isVoid) return 'This mission is void';
  if (!isFinal) return `${ordinal(rank)} of ${scores.length} at the cut`;
  return scores.length === 1 ? 'Mission complete' : `${ordinal(rank)} of ${scores.length}`;
}

/** Above the mech. */
function paintRank(brush: Brush, rank: Rank): void {
  paintPlate(brush, { x: 56, y: 22, width: 410, height: 80 }, 14);
  paintInsignia(brush, rank, 102, 62, 62);
  paintText(brush, 'PROMOTED TO', 146, 44, LABEL);
  paintText(brush, rank.title, 146, 75, { size: 32, color: COLORS.amber, maxWidth: 304 });
}

/** They count up as they arrive. */
function paintFigures(easel: Easel, { score, kills, damageDealt }: ScoreRow): void {
  const { brush } = easel;
  const figures = Object.entries({ SCORE: score, KILLS: kills, DAMAGE: damageDealt });
  const cell = { width: (COLUMN.width - 24) / figures.length, height: 116 };
  const counted = eased((easel.elapsedSeconds - 0.8) / 1.8);
  gridOf(figures.length, figures.length, cell, 12, { ...COLUMN, y: 288, height: 116 }).forEach(
    (rect, index) => {
      const [label, amount] = itemAt(figures, index);
      const middle = rect.x + rect.width / 2;
      arriving(brush, arrival(easel, 0.1 + 0.04 * index), { y: 40 }, () => {
        paintPlate(brush, rect, 14);
        const figure = { size: 58, align: 'center', maxWidth: rect.width - 20 } as const;
        paintText(brush, String(Math.round(amount * counted)), middle, rect.y + 46, figure);
        paintText(brush, label, middle, rect.y + 94, { ...LABEL, align: 'center' });
      });
    },
  );
}

function paintAward(brush: Brush, honour: Honour, rect: Rect, color: string): void {
  const y = rect.y + rect.height / 2;
  paintPilotPlate(brush, rect, color);
  const title = { size: 26, spacing: 0.06, color: COLORS.amber };
  const width = paintText(brush, honour.title.toUpperCase(), rect.x + 24, y, title);
  if (honour.isBest) paintStar(brush, rect.x + width + 46, y, 12);
  const citation = { size: 23, weight: 500, align: 'right' } as const;
  paintText(brush, honour.citation, rect.x + rect.width - 20, y, citation);
}
