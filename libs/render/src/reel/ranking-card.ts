// The final ranking, read out from the last place to the first, beside the podium.
import { itemAt, signed, type Promotion, type ScoreRow } from '@podbay/formats';
import type { ReelResult } from '@podbay/sim';
import { teamsOf, type Team } from '../overlay/contest';
import { paintCrosshair } from '../overlay/marks';
import { COLORS, faded, paintPlate, paintText, type Brush, type Rect } from '../overlay/paint';
import type { Step } from '../show/podium';
import { paintConfetti } from './confetti';
import { paintFigure } from './figure';
import { paintInsignia, promotionOf } from './promotions-card';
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
import { verdictOf } from './verdict';

/** The winner is named this far through the card. */
const CLIMAX = 0.42;
const MOST_ROWS = 16;
const TEAMS_HEIGHT = 58;
/** By place: where its step stands, counted from the left, and how high it is. */
const STEPS = [
  { position: 1, height: 130, color: COLORS.amber },
  { position: 0, height: 92, color: COLORS.text },
  { position: 2, height: 62, color: '#d08a5a' },
];

export function paintRanking(easel: Easel, result: ReelResult): void {
  const { brush, mission } = easel;
  const { eyebrow, headline, steps, isHumansOnly } = verdictOf(result);
  const climax = steps.length > 0 ? CLIMAX : 0;
  const won = arrival(easel, climax);
  const progress = easel.elapsedSeconds / easel.lengthSeconds;
  if (steps.length > 0) paintConfetti(brush, (progress - CLIMAX) / (1 - CLIMAX));
  if (progress < climax) paintHeading(easel, eyebrow, 'Who came out on top?');
  else paintHeading(easel, eyebrow, headline, won);

  const teams = teamsOf(result.scores, mission.seats);
  arriving(brush, won, { y: 20 }, () => paintTeams(brush, teams));
  const drop = teams.length > 0 ? TEAMS_HEIGHT : 0;
  const room = { ...BODY, y: BODY.y + drop, height: BODY.height - drop };
  const isCrowd = result.scores.length > MOST_ROWS;
  const width = isCrowd ? 730 : 560;
  const x = steps.length > 0 ? room.x + room.width - width : room.x + (room.width - width) / 2;
  paintTable(easel, result, teams, { ...room, x, width }, climax);
  if (steps.length === 0) return;

  const podium = { ...room, width: room.width - width - 36, height: room.height - 26 };
  for (const step of steps) paintStep(easel, step, podium);
  if (isHumansOnly) {
    const [middle, y] = [podium.x + podium.width / 2, room.y + room.height - 6];
    paintText(brush, 'THE TOP HUMANS', middle, y, { ...LABEL, size: 15, align: 'center' });
  }
}

function paintTeams(brush: Brush, teams: readonly Team[]): void {
  const cell = { width: Math.min(280, BODY.width / teams.length - 10), height: 44 };
  gridOf(teams.length, teams.length, cell, 10, { ...BODY, height: 44 }).forEach((rect, index) => {
    const { team, score, rank, color } = itemAt(teams, index);
    const [{ x, width }, y] = [rect, rect.y + rect.height / 2];
    paintPilotPlate(brush, rect, color);
    paintText(brush, team.toUpperCase(), x + 18, y, { size: 22, maxWidth: 0.6 * width - 24 });
    paintText(brush, String(score), x + width - 14, y, {
      size: 28,
      align: 'right',
      maxWidth: 0.4 * width - 14,
      color: rank === 1 ? COLORS.amber : COLORS.text,
    });
  });
}

function paintTable(
  easel: Easel,
  result: ReelResult,
  teams: readonly Team[],
  room: Rect,
  climax: number,
): void {
  const { scores } = result;
  const columns = Math.ceil(scores.length / MOST_ROWS);
  const rows = Math.ceil(scores.length / columns);
  const pitch = { x: (room.width + 10) / columns, y: Math.min(58, room.height / rows) };
  const top = room.y + (room.height - rows * pitch.y) / 2;
  scores
    .toSorted((a, b) => a.rank - b.rank)
    .forEach((row, index) => {
      const [x, y] = [room.x + Math.floor(index / rows) * pitch.x, top + (index % rows) * pitch.y];
      const rect = { x, y, width: pitch.x - 10, height: 0.9 * pitch.y };
      const color = teams.find(({ team }) => team === row.team)?.color ?? row.color;
      const shown = arrival(easel, climax * (1 - index / scores.length) ** 2);
      const promotion = promotionOf(result, row.name);
      arriving(easel.brush, shown, { x: 120 }, () =>
        paintRow(easel.brush, row, rect, color, promotion),
      );
    });
}

function paintRow(
  brush: Brush,
  row: ScoreRow,
  rect: Rect,
  paint: string,
  promotion?: Promotion,
): void {
  const { rank, name, bot, kills, score, adjustment } = row;
  const size = Math.round(Math.min(0.68 * rect.height, rect.width / 19));
  const [x, right, y] = [rect.x, rect.x + rect.width, rect.y + rect.height / 2];
  const color = rank === 1 ? COLORS.amber : COLORS.text;
  const small = { size: Math.round(0.72 * size), weight: 500, color: COLORS.muted } as const;
  paintPilotPlate(brush, rect, paint);
  paintText(brush, String(rank), x + 1.3 * size, y, { size, align: 'center', color });
  const maxWidth = rect.width - ((adjustment === 0 ? 9.6 : 12) + (promotion ? 1.4 : 0)) * size;
  const named = { size, maxWidth, color: bot ? COLORS.muted : COLORS.text };
  const width = paintText(brush, name, x + 2.4 * size, y, named);
  if (promotion) paintInsignia(brush, promotion.rank, x + 3.3 * size + width, y, 1.2 * size);
  if (adjustment !== 0) {
    const corrected = { ...small, align: 'right', color: COLORS.cyan } as const;
    paintText(brush, signed(adjustment), right - 7 * size, y, corrected);
  }
  paintCrosshair(brush, right - 6.2 * size, y, 0.36 * size);
  paintText(brush, String(kills), right - 5.6 * size, y, small);
  const total = { size, align: 'right', color, maxWidth: 3.8 * size } as const;
  paintText(brush, String(score), right - 0.6 * size, y, total);
}

function paintStep(easel: Easel, { place, pilots }: Step, room: Rect): void {
  const { brush, mission } = easel;
  const { position, height, color } = itemAt(STEPS, place - 1);
  const width = room.width / STEPS.length - 6;
  const [x, y] = [room.x + position * (width + 9), room.y + room.height - height];
  const centred = { align: 'center', maxWidth: width - 6 } as const;
  arriving(brush, arrival(easel, 0), { y: 40 }, () => {
    paintPlate(brush, { x, y, width, height }, 12, faded(COLORS.raised, 0.95));
    brush.fillStyle = color;
    brush.fillRect(x, y, width - 12, 4);
    paintText(brush, String(place), x + width / 2, y + height / 2, { ...centred, size: 46, color });
  });

  const { name } = itemAt(pilots, 0);
  const seat = mission.seats.find(({ callsign }) => callsign === name);
  const tall = Math.min(1.25 * width, 230);
  arriving(brush, arrival(easel, CLIMAX - 0.09 * (place - 1)), { y: -70 }, () => {
    if (seat) paintFigure(brush, seat, { x: x + 4, y: y - tall, width: width - 8, height: tall });
    const names = pilots.length > 2 ? [`${pilots.length} pilots`] : pilots.map((each) => each.name);
    names.forEach((each, line) =>
      paintText(brush, each, x + width / 2, y - tall - 22 - 32 * line, { ...centred, size: 30 }),
    );
  });
}
