// What follows from the draft: its mission, its bay, its faults, and sending it.
import {
  Blocklist,
  type Catalog,
  type MissionSettings,
  type Opening,
  type Preset,
} from '@podbay/formats';
import { useMutation } from '@tanstack/vue-query';
import { computed, reactive, watch } from 'vue';
import { useRouter } from 'vue-router';
import { liveDesk } from '../api/live-desk';
import type { Query } from '../api/queries';
import { checkInApi, useBlockedLines, useOpenings } from './api';
import { clearDraft, draft } from './draft';
import { usePreset } from './presets';
import { useQueuedNotice } from './queued';
import { isTaken, pilotsIn, seatFault } from './seats';

export interface CheckIn {
  readonly pilots: number;
  readonly capacity: number;
  readonly preset: Preset | undefined;
  readonly settings: MissionSettings | undefined;
  readonly teams: string[];
  readonly opening: Opening | undefined;
  /** By row. */
  readonly faults: (string | undefined)[];
  readonly refusal: string | undefined;
  readonly busy: boolean;
  send: () => void;
}

export function useCheckIn(
  catalog: () => Catalog | undefined,
  onQueued: () => void,
): { group: CheckIn; openings: Query<Opening[]> } {
  const router = useRouter();
  const announce = useQueuedNotice();

  const pilots = computed(() => draft.seats.filter(isTaken).length);
  const preset = usePreset(() => draft.presetId);
  const settings = computed(() => preset.value && { ...preset.value.settings, ...draft.changes });
  const teams = computed(
    () => catalog()?.scenarios.find(({ name }) => name === settings.value?.scenario)?.teams ?? [],
  );

  const openings = useOpenings(
    () => pilots.value,
    () => settings.value?.length,
  );
  const chosen = computed(() =>
    openings.data.value?.find(({ name }) => name === draft.openingName),
  );
  const opening = computed(() => chosen.value ?? openings.data.value?.[0]);

  const { data: blocked } = useBlockedLines();
  const blocklist = computed(() => new Blocklist(blocked.value?.lines ?? []));
  const faults = computed(() => draft.seats.map((seat) => seatFault(seat, blocklist.value)));

  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: () =>
      checkInApi.checkIn({
        pilots: pilotsIn(draft.seats, teams.value),
        botTeams: draft.botTeams.map((team) => (teams.value.includes(team) ? team : null)),
        title: draft.title.trim() || undefined,
        presetId: preset.value?.id,
        settings: draft.changes,
        bayIds: chosen.value?.bayIds,
      }),
    async onSuccess(mission) {
      const isNext = opening.value?.ahead === 0;
      clearDraft();
      if (isNext) return router.push({ path: '/', query: { launch: mission.id } });
      announce(mission);
      return onQueued();
    },
  });
  watch(draft, () => error.value && reset());

  const group = reactive({
    pilots,
    capacity: computed(podsInService),
    preset,
    settings,
    teams,
    opening,
    faults,
    refusal: computed(() => error.value?.message),
    busy: isPending,
    send: () => isPending.value || mutate(),
  });
  return { group, openings };
}

function podsInService(): number {
  const { bays = [], stations = [] } = liveDesk.value ?? {};
  const venueBayIds = bays.filter(({ kind }) => kind === 'venue').map(({ id }) => id);
  return stations.filter(
    ({ bayId, defaultRole, outOfService }) =>
      defaultRole === 'pod' && outOfService === null && venueBayIds.includes(bayId),
  ).length;
}
