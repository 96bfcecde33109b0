// An event in a line that a chat channel can show.
import type { MissionEventData, MissionEventType, ScoreRow } from '@podbay/formats';
import { teamScoresOf } from '@podbay/sim';

const MAX_NAMED = 8;
/** What some chat would read as a mention, markup, an emoji or a link. No escape suits them all. */
const ACTIVE = /[@#<>&*_~`|\\/:$^[\]{}]|\.(?=[\p{L}\p{N}])/gu;
const TO_FULL_WIDTH = 0xfee0;
/** These would break the line, or turn the rest of it around. */
const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Each active character gives way to its full-width twin, which looks alike and means nothing. */
export function inert(text: string): string {
  return text
    .replace(UNSEEN, '')
    .replace(ACTIVE, (active) => String.fromCharCode(active.charCodeAt(0) + TO_FULL_WIDTH));
}

export function chatLine(type: MissionEventType, data: MissionEventData): string {
  const { mission, bay, pilots, scores = [] } = data;
  const crew = listed(pilots.map(({ callsign }) => callsign));
  const news = {
    'mission.loaded': `is boarding in ${bay.name}, with ${crew}.`,
    'mission.started': `has launched in ${bay.name}, with ${crew}.`,
    'mission.finished': `has finished in ${bay.name}. ${verdictOf(scores)}`.trim(),
    'mission.aborted': `was aborted in ${bay.name}.`,
  };
  return inert(`Mission ${mission.id} ${news[type]}`);
}

function verdictOf(scores: readonly ScoreRow[]): string {
  const teams = teamScoresOf(scores).map((total) => ({ ...total, name: `Team ${total.team}` }));
  const sides: readonly Pick<ScoreRow, 'name' | 'rank' | 'score'>[] =
    teams.length > 0 ? teams : scores;
  const winners = sides.filter(({ rank }) => rank === 1);
  const [first] = winners;
  if (!first) return '';
  const points = `${first.score} ${first.score === 1 ? 'point' : 'points'}`;
  const names = listed(winners.map(({ name }) => name));
  return `${names} ${winners.length > 1 ? 'tied on' : 'won with'} ${points}.`;
}

function listed(names: string[]): string {
  const others = names.length - MAX_NAMED;
  const shown = others > 0 ? [...names.slice(0, MAX_NAMED), `${others} more`] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}
