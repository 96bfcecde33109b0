// A row of gauges in words, for those who cannot see the glass.
import { lerp } from '../maths';
import type { Mark, Row } from './marks';

/** Such as `Loop 1: temperature 312, valve 2`. */
export function wordsOfRow({ title, marks }: Row): string {
  const figured = marks.filter(({ gauge }) => gauge.widget.look.kind === 'number').map(nameOf);
  const words = marks
    .filter((mark) => mark.gauge.widget.look.kind === 'number' || !figured.includes(nameOf(mark)))
    .filter((mark) => !['title', 'tag'].includes(nameOf(mark)))
    .flatMap((mark) => wordsOf(mark) || [])
    .join(', ');
  return title === null || words === '' ? words : `${title}: ${words}`;
}

function nameOf({ gauge }: Mark): string {
  return gauge.widget.source?.attribute.text.replace(/.*\./, '') ?? '';
}

function wordsOf(mark: Mark): string {
  const { gauge, value, isAlarmed } = mark;
  const { look } = gauge.widget;
  switch (look.kind) {
    case 'label':
    case 'text':
    case 'choice':
      return String(value);
    case 'lamp':
      return isAlarmed ? String(value) : '';
    case 'number':
      return look.format.toLowerCase().includes(nameOf(mark))
        ? String(value)
        : `${nameOf(mark)} ${value}`;
    case 'bar':
      return `${nameOf(mark)} ${Number(lerp(...look.range, Number(value)).toFixed(2))}`;
    case 'switch':
      return `${nameOf(mark)} ${gauge.source?.words?.[Number(value)]}`;
    default:
      return '';
  }
}
