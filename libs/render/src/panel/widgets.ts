// Turns each of a page's marks into a stroke: how to paint it, and all that its look depends on.
import type { Dots, Lettering, WidgetLook } from '@podbay/formats';
import {
  facingOf,
  poseOf,
  targetSeatOf,
  type DisplayState,
  type Mark,
  type Scroll,
} from '@podbay/sim';
import { faded, grown, type Brush, type Rect } from '../overlay/paint';
import { paintNeedle, paintPicture, pictureOf } from './art';
import { gradeOf, paintDiagram } from './diagram';
import type { Stroke } from './glass';
import { paintLettering } from './lettering';
import {
  killRows,
  messageRows,
  paintList,
  rankingRows,
  rowsIn,
  type KillLog,
  type ListRow,
} from './lists';
import {
  needleAngleOf,
  paintArc,
  paintBar,
  paintDial,
  paintPointer,
  paintSwitch,
  paintTemperature,
} from './meters';
import { colorOf, fillBox, frameBox, GLASS, PHOSPHOR } from './phosphor';
import { contactBlips, objectiveBlips, paintBlips, paintLineMap, paintRings } from './scope';

export interface Setting {
  brush: Brush;
  state: DisplayState;
  log: KillLog;
  hasColor: boolean;
}

/** `detail` is whatever it shows beyond the mark's own value. */
type Drawing = { detail?: unknown; paint(): void };

export function strokeOf(mark: Mark, setting: Setting): Stroke {
  const { gauge, box, value, isAlarmed, opacity } = mark;
  const { detail, paint } = artOf(mark, setting) ?? drawingOf(mark, setting);
  return { key: gauge, box, opacity, reading: [value, isAlarmed, detail], paint };
}

export function scrollBarOf(brush: Brush, { box, from, to }: Scroll, key: unknown): Stroke {
  const track = { ...box, x: box.x + box.width + 1.5, width: 2 };
  const thumb = { ...track, y: box.y + from * box.height, height: (to - from) * box.height };
  const paint = (): void => {
    fillBox(brush, track, PHOSPHOR.faint);
    fillBox(brush, thumb, PHOSPHOR.normal);
  };
  return { key, box: track, opacity: 1, reading: from, paint };
}

export function listRowsOf(
  of: (WidgetLook & { kind: 'list' })['of'],
  box: Rect,
  { brush, state, log }: Setting,
): ListRow[] {
  if (of === 'ranking') return rankingRows(state, rowsIn(box));
  const rows = of === 'kills' ? killRows(state, log.kills) : messageRows(state, brush, box);
  return rows.slice(0, rowsIn(box));
}

/** A widget whose image is missing has its own look. */
function artOf(mark: Mark, { brush, state, hasColor }: Setting): Drawing | undefined {
  const { look, art } = mark.gauge.widget;
  if (!art) return undefined;
  const isUnlit = look.kind === 'lamp' && !mark.isAlarmed;
  const ink = isUnlit ? PHOSPHOR.faint : hasColor && art.keepsColors ? null : inkOf(mark);
  const picture = pictureOf(art, state.world.mission.assets, ink);
  if (!picture) return undefined;
  const { box, value } = mark;
  const paint = (): void => {
    if (look.kind === 'dial') paintNeedle(brush, box, picture, needleAngleOf(Number(value)));
    else if (look.kind === 'pointer') paintNeedle(brush, box, picture, -Number(value));
    else paintPicture(brush, box, picture);
  };
  return { detail: art.card.sha256, paint };
}

function inkOf({ isAlarmed, gauge: { widget } }: Mark): string {
  return isAlarmed && !widget.ink.startsWith('#') ? PHOSPHOR.inverse : colorOf(widget.ink);
}

function drawingOf(mark: Mark, setting: Setting): Drawing {
  const { brush, state } = setting;
  const { box, isAlarmed } = mark;
  const { look, ink } = mark.gauge.widget;
  const color = inkOf(mark);

  switch (look.kind) {
    case 'label':
    case 'text':
    case 'number':
    case 'choice':
      return { paint: () => paintWords(brush, mark, look, color, isAlarmed || ink === 'inverse') };
    case 'lamp':
      return { paint: () => paintLamp(brush, mark, look, color) };
    case 'bar':
      return { paint: () => paintBar(brush, mark, look.cells, color) };
    case 'arc':
      return { paint: () => paintArc(brush, mark, color) };
    case 'dial':
      return { paint: () => paintDial(brush, mark, color) };
    case 'pointer':
      return { paint: () => paintPointer(brush, mark, color) };
    case 'switch':
      return { paint: () => paintSwitch(brush, mark, color) };
    case 'temperature':
      return { paint: () => paintTemperature(brush, mark, setting.hasColor) };
    case 'raster':
      return { paint: () => paintRaster(brush, box, look.dots, color) };
    case 'image':
      return { paint: () => frameBox(brush, box, PHOSPHOR.faint) };
    case 'plate':
      return { paint: () => paintPlate(brush, box, look.style, color) };
    case 'list': {
      const rows = listRowsOf(look.of, box, setting);
      return { detail: rows, paint: () => paintList(brush, box, rows) };
    }
    case 'diagram': {
      const seat = look.of === 'own' ? state.seat : targetSeatOf(state);
      const grades = seat ? state.world.zonesOf(seat.index).map(gradeOf) : [];
      return {
        detail: [seat?.index, grades],
        paint: () => seat && paintDiagram(brush, box, seat.blueprint, grades, look.of === 'own'),
      };
    }
    case 'rings': {
      const { twist } = poseOf(state);
      return { detail: twist.toFixed(2), paint: () => paintRings(brush, mark, twist, color) };
    }
    case 'linemap': {
      const { x, z } = poseOf(state);
      const detail = [x.toFixed(1), z.toFixed(1), facingOf(state).toFixed(3)];
      return { detail, paint: () => paintLineMap(brush, mark, state) };
    }
    case 'contacts':
    case 'objective': {
      const blips = (look.kind === 'contacts' ? contactBlips : objectiveBlips)(mark, state);
      return { detail: blips, paint: () => paintBlips(brush, mark, blips) };
    }
  }
}

/** Trouble is told dark on light. Nothing blinks, so there are no flashes to turn down. */
function paintWords(
  brush: Brush,
  mark: Mark,
  look: Lettering,
  color: string,
  isInverse: boolean,
): void {
  const [text, { box }] = [String(mark.value), mark];
  if (!isInverse) return paintLettering(brush, text, box, look, color);
  if (text === '' && mark.gauge.widget.look.kind !== 'lamp') return;
  fillBox(brush, box, color);
  const align = look.align === 'left' ? 'left' : 'center';
  paintLettering(brush, text, grown(box, -1), { ...look, align }, GLASS);
}

function paintLamp(brush: Brush, mark: Mark, look: Lettering, color: string): void {
  if (mark.isAlarmed) return paintWords(brush, mark, look, color, true);
  frameBox(brush, mark.box, PHOSPHOR.faint);
  paintLettering(brush, String(mark.value), grown(mark.box, -1), look, PHOSPHOR.faint);
}

function paintRaster(brush: Brush, box: Rect, dots: Dots, color: string): void {
  const side = Math.min(box.width / (dots[0]?.length ?? 1), box.height / dots.length);
  brush.beginPath();
  dots.forEach((row, down) => {
    for (const { index, 0: run } of row.matchAll(/#+/g)) {
      brush.rect(box.x + index * side, box.y + down * side, run.length * side, side);
    }
  });
  brush.fillStyle = color;
  brush.fill();
}

function paintPlate(
  brush: Brush,
  box: Rect,
  style: 'fill' | 'frame' | 'cursor',
  color: string,
): void {
  if (style === 'frame') return frameBox(brush, box, color);
  if (style === 'fill') return fillBox(brush, box, color);
  fillBox(brush, box, faded(color, 0.2));
  fillBox(brush, { ...box, width: 2 }, PHOSPHOR.bright);
}
