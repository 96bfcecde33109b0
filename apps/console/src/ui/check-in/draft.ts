// The group that is being checked in. It outlasts a visit to another page, and a reload.
import type { MissionSettings } from '@podbay/formats';
import { reactive, watchEffect } from 'vue';
import { EMPTY_SEAT, type Seat } from './seats';

interface Draft {
  seats: Seat[];
  /** Of the bots that fill the group up, in turn. */
  botTeams: string[];
  title: string;
  presetId: number | undefined;
  /** What the operator has changed of the preset, for this group alone. */
  changes: Partial<MissionSettings>;
  /** The opening that the operator chose over the best. */
  openingName: string | undefined;
}

const blank = (): Omit<Draft, 'presetId'> => ({
  seats: [EMPTY_SEAT],
  botTeams: [],
  title: '',
  changes: {},
  openingName: undefined,
});

const STORAGE_KEY = 'podbay.check-in';
const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') as Partial<Draft>;

export const draft = reactive<Draft>({ ...blank(), presetId: undefined, ...kept });
watchEffect(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft)));

/** The next group starts from the same preset. */
export function clearDraft(): void {
  Object.assign(draft, blank());
}
