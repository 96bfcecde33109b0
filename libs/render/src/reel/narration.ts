// A segment in words, for a screen reader, which cannot read a canvas.
import { itemAt } from '@podbay/formats';
import type { Mission, Segment } from '@podbay/sim';
import { billingOf } from '../show/line-up';
import { promotionOf } from './promotions-card';
import { placingOf } from './record-card';
import { verdictOf } from './verdict';

export function narrationOf({ seats, map, scenario }: Mission, segment: Segment): string {
  const nameOf = (seat: number): string => itemAt(seats, seat).callsign;
  const say = (...sentences: (string | null | undefined)[]): string =>
    sentences.filter(Boolean).join('. ');
  switch (segment.kind) {
    case 'title':
      return say('The debrief', map.title, scenario.title);
    case 'line-up':
      return say('The line-up', ...billingOf(seats).map(({ callsign }) => callsign));
    case 'clip':
      return say(segment.highlight.words, segment.highlight.accolade);
    case 'awards':
      return say(
        'The awards',
        ...segment.honours.map((it) => `${it.title}: ${nameOf(it.seat)}, ${it.citation}`),
      );
    case 'promotions':
      return say(
        'Promotions',
        ...segment.promotions.map(({ callsign, rank }) => `${callsign}, to ${rank.title}`),
      );
    case 'ranking': {
      const { eyebrow, headline, caveat } = verdictOf(segment.result);
      const rows = segment.result.scores.map(
        ({ rank, name, score }) => `${rank}: ${name}, ${score}`,
      );
      return say(eyebrow, headline, caveat, ...rows);
    }
    case 'pilot-title':
      return say(nameOf(segment.seat), 'Mission highlights');
    case 'pilot-record': {
      const { seat, result, honours } = segment;
      const row = result.scores.find(({ name }) => name === nameOf(seat));
      const standing = row && `${placingOf(row, result)}, with a score of ${row.score}`;
      const citations = honours.map(({ title, citation }) => `${title}: ${citation}`);
      const promotion = promotionOf(result, nameOf(seat));
      const promoted = promotion && `Promoted to ${promotion.rank.title}`;
      return say(nameOf(seat), standing, promoted, verdictOf(result).caveat, ...citations);
    }
  }
}
