// The group that is being checked in. It outlasts a visit to another page.
import type { MissionSettings } from '@podbay/formats';
import { reactive } from 'vue';
import { EMPTY_SEAT, type Seat } from './seats';

interface Draft {
  seats: Seat[];
  title: string;
  presetId: number | undefined;
  /** What the operator has changed of the preset, for this group alone. */
  changes: Partial<MissionSettings>;
  /** The opening that the operator chose over the best. */
  openingName: string | undefined;
}

const blank = (): Omit<Draft, 'presetId'> => ({
  seats: [EMPTY_SEAT],
  title: '',
  changes: {},
  openingName: undefined,
});

export const draft = reactive<Draft>({ ...blank(), presetId: undefined });

/** The next group starts from the same preset. */
export function clearDraft(): void {
  Object.assign(draft, blank());
}
