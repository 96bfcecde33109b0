// The widgets that show a quantity: bars, arcs, dials, pointers, switches and temperatures.
import { itemAt } from '@podbay/formats';
import { lerp, type Mark } from '@podbay/sim';
import { faded, type Brush, type Rect } from '../overlay/paint';
import {
  centreOf,
  fillBox,
  fillPolygon,
  frameBox,
  hatchBox,
  PHOSPHOR,
  strokePath,
} from './phosphor';

const CELL_GAP = 1.5;
/** An arc or a dial runs clockwise from its lower left to its lower right. */
const SWEEP = { from: 0.75 * Math.PI, to: 2.25 * Math.PI };
const DIAL_TICKS = 6;
const HATCHED_HEAT = 0.75;
/** From cold to hot. They brighten as they go, for a pilot who cannot tell the hues apart. */
const HEAT_COLORS = ['#24509c', '#7a4fb8', '#d4486b', '#ff8038', '#ffd45e', '#fff8e0'];

/** It fills from the left, or if it is tall, from the bottom. */
export function paintBar(brush: Brush, mark: Mark, cells: number, color: string): void {
  const { box, isAlarmed } = mark;
  const isTall = box.height > box.width;
  const length = isTall ? box.height : box.width;
  const stretch = (from: number, extent: number): Rect =>
    isTall
      ? { ...box, y: box.y + length - from - extent, height: extent }
      : { ...box, x: box.x + from, width: extent };
  const filled = length * Number(mark.value);

  const pitch = (length + CELL_GAP) / cells;
  for (let cell = 0; cell < cells; cell++) {
    const [from, extent] = [cell * pitch, pitch - CELL_GAP];
    const isLit = cells > 1 && filled >= from + extent / 2;
    fillBox(brush, stretch(from, extent), isLit ? color : PHOSPHOR.faint);
  }
  if (cells === 1) fillBox(brush, stretch(0, filled), color);
  if (isAlarmed) hatchBox(brush, box);
}

export function paintArc(brush: Brush, { box, value, isAlarmed }: Mark, color: string): void {
  const { x, y, radius } = centreOf(box);
  const width = Math.max(2.5, radius / 7);
  const sweep = (share: number, ink: string): void => {
    brush.beginPath();
    brush.arc(x, y, radius - width / 2, SWEEP.from, lerp(SWEEP.from, SWEEP.to, share));
    strokePath(brush, ink, width);
  };
  sweep(1, PHOSPHOR.faint);
  if (isAlarmed) brush.setLineDash([2.5, 1.5]);
  sweep(Number(value), color);
  brush.setLineDash([]);
}

/** Clockwise from straight up. */
export function needleAngleOf(share: number): number {
  return lerp(SWEEP.from, SWEEP.to, share) + Math.PI / 2;
}

export function paintDial(brush: Brush, { box, value }: Mark, color: string): void {
  const { x, y, radius } = centreOf(box);
  const spoke = (share: number, from: number, to: number): void => {
    const angle = lerp(SWEEP.from, SWEEP.to, share);
    brush.moveTo(x + from * Math.cos(angle), y + from * Math.sin(angle));
    brush.lineTo(x + to * Math.cos(angle), y + to * Math.sin(angle));
  };
  brush.beginPath();
  brush.arc(x, y, radius - 1, SWEEP.from, SWEEP.to);
  for (let tick = 0; tick <= DIAL_TICKS; tick++)
    spoke(tick / DIAL_TICKS, radius * 0.74, radius - 1);
  strokePath(brush, PHOSPHOR.dim, 1.2);
  brush.beginPath();
  spoke(Number(value), 0, radius * 0.85);
  brush.moveTo(x + 1.5, y);
  brush.arc(x, y, 1.5, 0, 2 * Math.PI);
  strokePath(brush, color, 2);
}

/** It points up at 0, and turns left as a heading does. */
export function paintPointer(brush: Brush, { box, value }: Mark, color: string): void {
  const { x, y, radius } = centreOf(box);
  brush.save();
  brush.translate(x, y);
  brush.beginPath();
  brush.arc(0, 0, radius - 0.5, 0, 2 * Math.PI);
  strokePath(brush, PHOSPHOR.faint, 1);
  brush.rotate(-Number(value));
  paintArrow(brush, radius - 2, color);
  brush.restore();
}

/** About the origin, pointing up. */
export function paintArrow(brush: Brush, radius: number, color: string): void {
  const [side, tail] = [radius * 0.55, radius * 0.72];
  // prettier-ignore
  fillPolygon(brush, [[0, -radius], [side, tail], [0, tail / 2], [-side, tail]], color);
}

/** A line with a stud for each position, and a plug on the one that it is at. */
export function paintSwitch(brush: Brush, mark: Mark, color: string): void {
  const { box, value, gauge, isAlarmed } = mark;
  const count = gauge.source?.words?.length ?? 1;
  const y = box.y + box.height / 2;
  const middleOf = (position: number): number => box.x + ((position + 0.5) * box.width) / count;
  for (let position = 0; position < count; position++) {
    fillBox(
      brush,
      { x: middleOf(position) - 1.5, y: y - 1.5, width: 3, height: 3 },
      PHOSPHOR.faint,
    );
  }
  const plug = { x: middleOf(Number(value)) - 6, y: y - 4.5, width: 12, height: 9 };
  fillBox(brush, { x: box.x, y: y - 0.5, width: plug.x - box.x, height: 1 }, PHOSPHOR.dim);
  fillBox(brush, plug, color);
  if (isAlarmed) hatchBox(brush, plug);
}

/** In colour on the radar. A phosphor can only glow brighter, and is hatched near the top. */
export function paintTemperature(brush: Brush, { box, value }: Mark, hasColor: boolean): void {
  const share = Number(value);
  if (hasColor) {
    fillBox(brush, box, itemAt(HEAT_COLORS, Math.round(share * (HEAT_COLORS.length - 1))));
    return;
  }
  frameBox(brush, box, PHOSPHOR.faint);
  fillBox(brush, box, faded(PHOSPHOR.inverse, share / HATCHED_HEAT));
  if (share >= HATCHED_HEAT) hatchBox(brush, box);
}
