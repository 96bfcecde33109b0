// How a reel opens: the mission's title and its line-up, or one pilot's name.
import { itemAt } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { COLORS, paintText, type Brush, type Rect } from '../overlay/paint';
import { billingOf, dealCards, GAP_EMS } from '../show/line-up';
import { paintFigure } from './figure';
import {
  arrival,
  arriving,
  BODY,
  gridOf,
  LABEL,
  MIDDLE_X,
  paintHeading,
  paintPilotPlate,
  paintTab,
  type Easel,
} from './set';

const EM = 19;

export function paintTitle(easel: Easel, venueName: string | null): void {
  const { brush, mission } = easel;
  const { map, scenario, egg } = mission;
  const centred = { align: 'center', maxWidth: BODY.width } as const;
  const label = { ...LABEL, ...centred, size: 24 };
  const host = venueName ? `${venueName} presents` : 'Podbay presents';
  paintText(brush, host.toUpperCase(), MIDDLE_X, 214, { ...label, color: COLORS.cyan });
  paintText(brush, 'THE DEBRIEF', MIDDLE_X, 310, { ...centred, size: 132, spacing: 0.05 });

  const reach = 420 * arrival(easel, 0.08);
  brush.fillStyle = COLORS.amber;
  brush.fillRect(MIDDLE_X - reach, 392, 2 * reach, 5);
  arriving(brush, arrival(easel, 0.16), { y: 30 }, () =>
    paintText(brush, map.title, MIDDLE_X, 450, { ...centred, size: 56, color: COLORS.amber }),
  );
  const conditions = [scenario.title, egg.time, egg.weather].join(' · ').toUpperCase();
  arriving(brush, arrival(easel, 0.26), { y: 30 }, () =>
    paintText(brush, conditions, MIDDLE_X, 512, { ...label, color: COLORS.text }),
  );
}

export function paintLineUp(easel: Easel): void {
  const { brush, mission } = easel;
  const seats = billingOf(mission.seats);
  paintHeading(easel, mission.scenario.title, 'The line-up');
  const room = { width: BODY.width / EM, height: BODY.height / EM };
  const { upright, columns, card, scale } = dealCards(seats.length, room);
  const em = EM * scale;
  const cell = { width: card.width * em, height: card.height * em };
  gridOf(seats.length, columns, cell, GAP_EMS * em, BODY).forEach((rect, index) => {
    const shown = arrival(easel, 0.06 + (0.3 * index) / seats.length);
    arriving(brush, shown, { x: 90 }, () => {
      const seat = itemAt(seats, index);
      paintPilotPlate(brush, rect, seat.teamColor);
      (upright ? paintUpright : paintRow)(brush, seat, rect, em);
    });
  });
}

export function paintPilotTitle(easel: Easel, index: number, venueName: string | null): void {
  const { brush, mission } = easel;
  const seat = itemAt(mission.seats, index);
  const [x, maxWidth] = [560, 660];
  paintFigure(brush, seat, { x: 50 + 6 * easel.elapsedSeconds, y: 110, width: 430, height: 500 });
  const label = { ...LABEL, size: 24, maxWidth };
  const host = `${venueName ?? 'Podbay'} presents`.toUpperCase();
  paintText(brush, host, x, 230, { ...label, color: COLORS.cyan });
  paintText(brush, seat.callsign, x, 320, { size: 112, maxWidth });
  arriving(brush, arrival(easel, 0.1), { x: 80 }, () =>
    paintTab(brush, 'Mission highlights', x, 418, 30),
  );
  const lines = [detailOf(seat), `${mission.map.title} · ${mission.scenario.title}`];
  lines.forEach((line, row) =>
    arriving(brush, arrival(easel, 0.2 + 0.08 * row), { x: 80 }, () =>
      paintText(brush, line.toUpperCase(), x, 484 + 38 * row, { ...label, color: COLORS.text }),
    ),
  );
}

/** Their mech, and their team if they have one. */
export function detailOf({ blueprint, team, bot }: Seat): string {
  return [blueprint.title, team, bot && 'bot'].filter(Boolean).join(' · ');
}

function paintUpright(brush: Brush, seat: Seat, { x, y, width, height }: Rect, em: number): void {
  const centred = { align: 'center', maxWidth: width - 1.6 * em } as const;
  const middle = x + width / 2;
  paintFigure(brush, seat, { x: x + em, y: y + 0.7 * em, width: width - 2 * em, height: 7.2 * em });
  paintText(brush, seat.callsign, middle, y + height - 2.8 * em, { ...centred, size: 1.75 * em });
  const label = { ...LABEL, ...centred, size: 0.85 * em };
  paintText(brush, detailOf(seat).toUpperCase(), middle, y + height - 1.15 * em, label);
}

function paintRow(brush: Brush, seat: Seat, { x, y, width, height }: Rect, em: number): void {
  const [left, maxWidth] = [x + 5 * em, width - 5.6 * em];
  const box = { x: x + 0.8 * em, y: y + 0.3 * em, width: 3.7 * em, height: height - 0.6 * em };
  paintFigure(brush, seat, box);
  paintText(brush, seat.callsign, left, y + 1.55 * em, { size: 1.75 * em, maxWidth });
  const label = { ...LABEL, size: 0.95 * em, maxWidth };
  paintText(brush, detailOf(seat).toUpperCase(), left, y + 3.2 * em, label);
}
