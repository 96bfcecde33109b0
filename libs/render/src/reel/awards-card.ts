// The awards. Each one's title goes up first, and then its winner is revealed.
import { itemAt } from '@podbay/formats';
import type { Honour } from '@podbay/sim';
import { COLORS, faded, paintPlate, paintText, type Brush, type Rect } from '../overlay/paint';
import { paintFigure } from './figure';
import {
  arrival,
  arriving,
  BODY,
  gridOf,
  LABEL,
  paintHeading,
  paintPilotPlate,
  type Easel,
} from './set';

const GAP = 16;
const MOST_COLUMNS = 4;
const WIDTH = (BODY.width + GAP) / MOST_COLUMNS - GAP;
const BANNER_HEIGHT = 42;
/** The last winner is up by this far through the card, which leaves time to read it. */
const LAST_REVEAL = 0.6;

export function paintAwards(easel: Easel, honours: readonly Honour[]): void {
  const { brush } = easel;
  paintHeading(easel, 'Earned in this mission', 'The awards');
  const rows = Math.ceil(honours.length / MOST_COLUMNS);
  const cell = { width: WIDTH, height: Math.min(420, (BODY.height + GAP) / rows - GAP) };
  gridOf(honours.length, Math.ceil(honours.length / rows), cell, GAP, BODY).forEach(
    (rect, index) => {
      const honour = itemAt(honours, index);
      const shown = arrival(easel, (LAST_REVEAL * (index + 1)) / honours.length);
      arriving(brush, arrival(easel, 0.01 * index), { y: 50 }, () => {
        paintPlate(brush, rect, 14);
        arriving(brush, shown, {}, () => paintWinner(easel, honour, rect));
        // A flash, which fades as the winner comes.
        if (shown > 0) paintPlate(brush, rect, 14, faded(COLORS.text, 0.7 * (1 - shown)));
        paintBanner(brush, honour.title, rect, shown > 0);
      });
    },
  );
}

/** It marks the best in the whole mission. */
export function paintStar(brush: Brush, x: number, y: number, radius: number): void {
  brush.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 === 0 ? radius : 0.45 * radius];
    brush.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  brush.fillStyle = COLORS.amber;
  brush.fill();
}

function paintBanner(brush: Brush, title: string, rect: Rect, isWon: boolean): void {
  paintPlate(brush, { ...rect, height: BANNER_HEIGHT }, 14, isWon ? COLORS.amber : COLORS.line);
  paintText(brush, title.toUpperCase(), rect.x + rect.width / 2, rect.y + BANNER_HEIGHT / 2, {
    size: 24,
    spacing: 0.08,
    align: 'center',
    color: isWon ? COLORS.void : COLORS.text,
  });
}

function paintWinner({ brush, mission }: Easel, honour: Honour, rect: Rect): void {
  const { x, y, width, height } = rect;
  const seat = itemAt(mission.seats, honour.seat);
  const centred = { align: 'center', maxWidth: width - 28 } as const;
  const top = y + BANNER_HEIGHT + 10;
  paintPilotPlate(brush, rect, seat.teamColor);
  paintFigure(brush, seat, { x: x + 30, y: top, width: width - 60, height: y + height - 80 - top });
  paintText(brush, seat.callsign, x + width / 2, y + height - 56, { ...centred, size: 34 });
  const citation = { ...centred, size: 19, weight: 500, color: COLORS.cyan } as const;
  paintText(brush, honour.citation, x + width / 2, y + height - 23, citation);
  if (!honour.isBest) return;
  paintStar(brush, x + width - 30, top + 14, 14);
  paintText(brush, 'BEST', x + width - 29, top + 38, { ...LABEL, size: 12, align: 'center' });
}
