// The party that is being made. It outlasts a visit to another page.
import { reactive } from 'vue';

export interface PartyDraft {
  name: string;
  pasted: string;
  flightsEach: number;
  presetId?: number;
  /** The name of the bay that the operator chose over the soonest. Empty stands for them all. */
  place?: string;
}

export const partyDraft = reactive<PartyDraft>({ name: '', pasted: '', flightsEach: 2 });

export function clearDraft(draft: PartyDraft): void {
  Object.assign(draft, { name: '', pasted: '', place: undefined });
}
