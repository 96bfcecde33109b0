// The league night that is being made, and its rules as they are typed.
import { DEFAULT_FINALISTS, DEFAULT_PLACE_POINTS, type LeagueRules } from '@podbay/formats';
import { reactive } from 'vue';
import type { PartyDraft } from '../parties/draft';

export interface RulesDraft extends Omit<LeagueRules, 'points'> {
  points: string;
}

/** It outlasts a visit to another page, and its rules carry over to the next night. */
export const leagueDraft = reactive<PartyDraft & RulesDraft & { fromRoster: boolean }>({
  name: '',
  pasted: '',
  fromRoster: true,
  ...draftOf({
    flightsEach: 3,
    points: DEFAULT_PLACE_POINTS,
    finalists: DEFAULT_FINALISTS,
    autoFinal: true,
  }),
});

export function draftOf({ flightsEach, points, finalists, autoFinal }: LeagueRules): RulesDraft {
  return { flightsEach, points: points.join(', '), finalists, autoFinal };
}

/** The schema finds whatever is not a number. */
export function rulesOf({ flightsEach, points, finalists, autoFinal }: RulesDraft): LeagueRules {
  const table = points.split(/[\s,;]+/).filter(Boolean);
  return { flightsEach, points: table.map(Number), finalists, autoFinal };
}
