// The promotions that a mission earned. Each pilot's new insignia is stamped on in turn.
import { itemAt, type Promotion, type Rank } from '@podbay/formats';
import type { ReelResult } from '@podbay/sim';
import { COLORS, faded, paintText, type Brush, type Rect } from '../overlay/paint';
import { INSIGNIA_SIZE, marksPathOf, SHIELD_PATH } from '../screens/insignia';
import { paintConfetti } from './confetti';
import { arrival, arriving, BODY, gridOf, paintHeading, paintPilotPlate, type Easel } from './set';

const GAP = 14;
const COLUMNS = 4;
const WIDTH = (BODY.width + GAP) / COLUMNS - GAP;
const MOST_HEIGHT = 340;
/** A plate that is lower than this has its insignia beside the words, not above them. */
const UPRIGHT_HEIGHT = 200;
/** The last is up by this far through the card, which leaves time to read it. */
const LAST_STAMP = 0.35;

export function promotionOf({ promotions }: ReelResult, name: string): Promotion | undefined {
  return promotions.find(({ callsign }) => callsign === name);
}

export function paintPromotions(easel: Easel, promotions: readonly Promotion[]): void {
  const { brush, mission, elapsedSeconds, lengthSeconds } = easel;
  const { length } = promotions;
  paintConfetti(brush, elapsedSeconds / lengthSeconds);
  paintHeading(easel, 'Up the ladder', length === 1 ? 'A promotion' : 'Promotions');
  const rows = Math.ceil(length / COLUMNS);
  const cell = { width: WIDTH, height: Math.min(MOST_HEIGHT, (BODY.height + GAP) / rows - GAP) };
  gridOf(length, Math.ceil(length / rows), cell, GAP, BODY).forEach((rect, index) => {
    const promotion = itemAt(promotions, index);
    const seat = mission.seats.find(({ callsign }) => callsign === promotion.callsign);
    const stamped = arrival(easel, (LAST_STAMP * (index + 1)) / length);
    arriving(brush, arrival(easel, (0.1 * index) / length), { y: 50 }, () => {
      paintPilotPlate(brush, rect, seat?.teamColor ?? COLORS.amber);
      paintPromotion(brush, promotion, rect, stamped);
    });
  });
}

/** Around a middle, `size` high. */
export function paintInsignia(brush: Brush, rank: Rank, x: number, y: number, size: number): void {
  const shield = new Path2D(SHIELD_PATH);
  brush.save();
  brush.translate(x, y);
  brush.scale(size / INSIGNIA_SIZE, size / INSIGNIA_SIZE);
  brush.fillStyle = faded(COLORS.amber, 0.12);
  brush.fill(shield);
  brush.fillStyle = brush.strokeStyle = COLORS.amber;
  brush.lineWidth = 4;
  brush.stroke(shield);
  brush.fill(new Path2D(marksPathOf(rank)));
  brush.restore();
}

function paintPromotion(brush: Brush, promotion: Promotion, rect: Rect, stamped: number): void {
  const { callsign, rank } = promotion;
  const { badge, words } = layOut(rect);
  const { x, y, size, ...style } = words;
  paintText(brush, callsign, x, y - 0.45 * size, { ...style, size });
  arriving(brush, stamped, {}, () => {
    paintInsignia(brush, rank, badge.x, badge.y, badge.size * (1.6 - 0.6 * stamped));
    const titled = { ...style, size: Math.round(0.72 * size), spacing: 0.06, color: COLORS.amber };
    paintText(brush, rank.title.toUpperCase(), x, y + 0.58 * size, titled);
  });
}

interface Layout {
  badge: { x: number; y: number; size: number };
  words: { x: number; y: number; size: number; maxWidth: number; align: 'left' | 'center' };
}

function layOut({ x, y, width, height }: Rect): Layout {
  if (height >= UPRIGHT_HEIGHT) {
    const [middle, above] = [x + width / 2, height - 96];
    return {
      badge: { x: middle, y: y + 8 + above / 2, size: 0.8 * above },
      words: { x: middle, y: y + height - 52, size: 36, maxWidth: width - 28, align: 'center' },
    };
  }
  const [middle, side] = [y + height / 2, Math.min(76, 0.82 * height)];
  const size = Math.round(Math.min(30, 0.42 * height));
  return {
    badge: { x: x + 14 + side / 2, y: middle, size: side },
    words: { x: x + side + 22, y: middle, size, maxWidth: width - side - 34, align: 'left' },
  };
}
