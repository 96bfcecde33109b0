// What a page shows at an instant: each gauge that is on it, where, and what it reads.
import type { Box, Repetition } from '@podbay/formats';
import type { PageName } from '../cockpit/soft-keys';
import { clamp } from '../maths';
import type { Gauge, GaugeGroup } from './binding';
import type { DisplayState } from './readings';

/** It is rounded to what can be seen, so a mark that is the same needs no repainting. */
export interface Mark {
  gauge: Gauge;
  box: Box;
  /** Its words; or a share of its range, a switch's position, radians, or a scope's metres. */
  value: string | number;
  isAlarmed: boolean;
  opacity: number;
}

export interface Row {
  /** Of the subsystem or zone that it is about, in a group that repeats. */
  title: string | null;
  marks: Mark[];
}

/** The stretch of a long list that is in view, as shares of the whole. */
export interface Scroll {
  box: Box;
  from: number;
  to: number;
}

export interface PageView {
  rows: Row[];
  scrolls: Scroll[];
}

const STEPS = 100;
const OPACITY_STEPS = 20;
const FAINTEST = 0.15;

export function viewOfPage(page: PageName, state: DisplayState): PageView {
  const { gauges, experience } = state.seat;
  const view: PageView = { rows: [], scrolls: [] };
  const addRow = (copy: GaugeGroup['copies'][number], x: number, y: number): void => {
    const marks = copy.gauges
      .filter((gauge) => gauge.widget.levels.includes(experience) && gauge.isShown(state))
      .map((gauge) => markOf(gauge, x, y, state));
    view.rows.push({ title: copy.title, marks });
  };

  for (const group of gauges) {
    if (group.page !== page || !group.levels.includes(experience) || !group.isShown(state))
      continue;
    const { repetition, copies } = group;
    if (!repetition) {
      for (const copy of copies) addRow(copy, 0, 0);
      continue;
    }
    const { box, flow } = repetition;
    const cursor = copies.findIndex(({ name }) => name === state.panel.cursors[page]);
    const { first, count, offsetOf } = spread(repetition, copies.length, cursor);
    copies.slice(first, first + count).forEach((copy, place) => {
      if (flow === 'down') addRow(copy, box.x, box.y + offsetOf(place));
      else addRow(copy, box.x + offsetOf(place), box.y);
    });
    if (flow === 'down' && count > 1 && count < copies.length) {
      view.scrolls.push({ box, from: first / copies.length, to: (first + count) / copies.length });
    }
  }
  return view;
}

/** As many as fit, with the cursor's in the middle. Each is centred in the room that it is given. */
function spread(
  { box, flow, pitch: [least, most] }: Repetition,
  total: number,
  cursor: number,
): { first: number; count: number; offsetOf(place: number): number } {
  const room = flow === 'down' ? box.height : box.width;
  const count = Math.min(total, Math.floor(room / least));
  const pitch = Math.min(most, room / count);
  return {
    first: clamp(cursor - Math.floor(count / 2), 0, total - count),
    count,
    offsetOf: (place) => Math.round(place * pitch + (pitch - least) / 2),
  };
}

function markOf(gauge: Gauge, x: number, y: number, state: DisplayState): Mark {
  const { box } = gauge.widget;
  const fade = Number(gauge.fade?.read(state) ?? 1);
  return {
    gauge,
    box: { x: x + box.x, y: y + box.y, width: box.width, height: box.height },
    value: valueOf(gauge, state),
    isAlarmed: gauge.isAlarmed(state),
    opacity: clamp(Math.round(fade * OPACITY_STEPS) / OPACITY_STEPS, FAINTEST, 1),
  };
}

function valueOf({ widget: { look }, source }: Gauge, state: DisplayState): Mark['value'] {
  const reading = source?.read(state) ?? 0;
  if ('text' in look) return look.text;
  if ('range' in look) {
    const [from, to] = look.range;
    return Math.round(clamp((Number(reading) - from) / (to - from), 0, 1) * STEPS) / STEPS;
  }
  switch (look.kind) {
    case 'text':
      return String(reading);
    case 'number': {
      const figures = (Number(reading) * look.times + look.plus).toFixed(look.decimals);
      return look.format.replace('#', figures.replace(/^-(?=[0.]+$)/, ''));
    }
    case 'choice':
      return look.says.find(({ word }) => word.name === String(reading).toLowerCase())?.text ?? '';
    case 'switch':
      return source?.words?.indexOf(String(reading)) ?? 0;
    default:
      return Math.round(Number(reading) * STEPS) / STEPS;
  }
}
