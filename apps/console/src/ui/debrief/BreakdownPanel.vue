<!-- A finished mission's score breakdown. A line goes to a review station, or to the replay's link. -->
<script setup lang="ts">
import type { MissionView } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import { liveDesk } from '../api/live-desk';
import { useAction } from '../kit/action';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { sheetsApi } from '../sheets/api';
import { useDigest } from './digest';
import { sendSpool, type Moment } from './remote';
import { likeliestFor, reviewStationsOf, roomOf } from './review-stations';
import ScoreBreakdown from './ScoreBreakdown.vue';

const { mission } = defineProps<{ mission: MissionView }>();

/** No station has this id. */
const NEW_TAB = 0;

const action = useAction();
const digest = useDigest(() => mission.id);
const stations = computed(() => reviewStationsOf(liveDesk.value).filter(roomOf));
const chosenId = ref<number>();
const station = computed(() =>
  chosenId.value === undefined
    ? likeliestFor(stations.value, mission.id, mission.bayIds)
    : stations.value.find(({ id }) => id === chosenId.value),
);
const targetId = computed({
  get: () => station.value?.id ?? NEW_TAB,
  set: (id) => (chosenId.value = id),
});

// The path alone, since this browser may not know the console by the venue's address.
const { data: replayPath } = useQuery({
  queryKey: ['replay path', computed(() => mission.id)],
  queryFn: async () => new URL((await sheetsApi.read(mission.id)).replayUrl).pathname,
  enabled: () => !station.value && digest.data.value !== undefined,
  staleTime: 'static',
});

function linkTo({ seconds, pilot }: Moment): string {
  return `${replayPath.value}?${new URLSearchParams({ t: String(seconds), pilot })}`;
}

function show(moment: Moment): void {
  const to = station.value;
  if (to) void action.run(() => sendSpool(to, mission.id, moment));
}
</script>

<template>
  <PanelSection title="Every point">
    <template #tools>
      <label class="row target">
        <span class="eyebrow">Show on</span>
        <select v-model="targetId" class="input">
          <option v-for="{ id, name } in stations" :key="id" :value="id">{{ name }}</option>
          <option :value="NEW_TAB">A new tab</option>
        </select>
      </label>
      <RouterLink v-if="station" class="button" :to="`/remote/${station.id}`">Remote</RouterLink>
    </template>
    <QueryResult v-slot="{ data }" :query="digest" what="the score breakdown">
      <ScoreBreakdown
        :digest="data"
        :scores="mission.scores"
        :link-to="!station && replayPath ? linkTo : undefined"
        @moment="show"
      />
    </QueryResult>
  </PanelSection>
</template>

<style scoped>
.target select {
  width: 11rem;
}
</style>
