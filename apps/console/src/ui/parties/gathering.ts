// What a draft of a party or a league night comes to: its names, and where they can fly.
import { MAX_FLIGHTS_EACH, type Opening, type PartyInput } from '@podbay/formats';
import { computed, reactive, type ComputedRef } from 'vue';
import { useOpenings } from '../check-in/api';
import { usePreset } from '../check-in/presets';
import { useVenueTime } from '../kit/venue-time';
import type { Choice } from '../kit/words';
import type { PartyDraft } from './draft';
import { readPastedNames, type PastedName } from './pasted-names';

export const FLIGHT_CHOICES = Array.from({ length: MAX_FLIGHTS_EACH }, (_, index) => ({
  value: index + 1,
  label: String(index + 1),
}));

/** A bay, or all of this venue's side by side. */
export interface Place extends Choice<string> {
  bayIds: number[];
  /** Of the smallest. */
  pods: number;
}

export interface Gathering {
  readonly names: PastedName[];
  readonly places: Place[];
  readonly place: Place | undefined;
  readonly input: Omit<PartyInput, 'name'>;
}

/** The soonest first, for missions of so many seconds. */
export function usePlaces(length: () => number | undefined): ComputedRef<Place[]> {
  const { formatTime } = useVenueTime();
  const { data: openings } = useOpenings(() => 1, length);
  return computed(() => {
    const placeOf = ({ name, ahead, estimatedStartAt, bayIds, pods }: Opening): Place => ({
      value: name,
      label: `${name}, ${ahead > 0 ? `from ${formatTime(estimatedStartAt)}` : 'now'}`,
      bayIds,
      pods: pods.length,
    });
    const each = (openings.value ?? []).filter(({ site }) => site === null).map(placeOf);
    const away = (openings.value ?? []).filter(({ site }) => site !== null).map(placeOf);
    const all = {
      value: '',
      label: 'All, side by side',
      bayIds: each.flatMap(({ bayIds }) => bayIds),
      pods: Math.min(...each.map(({ pods }) => pods)),
    };
    return [...each, ...(each.length > 1 ? [all] : []), ...away];
  });
}

export function useGathering(draft: PartyDraft): Gathering {
  const names = computed(() => readPastedNames(draft.pasted));
  const preset = usePreset(() => draft.presetId);
  const places = usePlaces(() => preset.value?.settings.length);
  const place = computed(
    () => places.value.find(({ value }) => value === draft.place) ?? places.value[0],
  );
  const input = computed(() => ({
    pilots: names.value.map(({ callsign }) => ({ callsign })),
    flightsEach: draft.flightsEach,
    presetId: preset.value?.id,
    bayIds: place.value?.bayIds,
  }));
  return reactive({ names, places, place, input });
}
