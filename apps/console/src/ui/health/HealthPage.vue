<!-- How the console is doing: the things that a venue depends on, and every alarm that is up. -->
<script setup lang="ts">
import { DatabaseBackup, ShieldCheck } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { computed, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { consoleNowMs, liveAlarms, liveDesk } from '../api/live-desk';
import { isAdmin } from '../api/session';
import EmptyState from '../kit/EmptyState.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { useVenueTime } from '../kit/venue-time';
import { healthApi } from './api';
import DismissButton from './DismissButton.vue';
import { vitalsOf } from './vitals';
import VitalTiles from './VitalTiles.vue';

const REFRESH_MS = 5000;

const { formatInstant } = useVenueTime();
const report = useQuery({
  queryKey: ['health'],
  queryFn: healthApi.report,
  refetchInterval: REFRESH_MS,
});
watch(liveAlarms, () => void report.refetch());

/** A trial's and a drill's stations come and go. */
const stations = computed(() => {
  const { bays = [], stations = [] } = liveDesk.value ?? {};
  return stations.filter(({ bayId }) => bays.find(({ id }) => id === bayId)?.kind === 'venue');
});
</script>

<template>
  <PageHeader title="Health" summary="The console, its disk and its database, as they are now.">
    <RouterLink v-if="isAdmin" class="button" to="/backups"><DatabaseBackup />Backups</RouterLink>
  </PageHeader>
  <QueryResult v-slot="{ data }" :query="report" what="the console's health">
    <VitalTiles :vitals="vitalsOf(data, stations, consoleNowMs())" />
    <PanelSection title="Alarms">
      <div v-if="liveAlarms.length > 0" class="stack padded alarms" aria-live="polite">
        <NoticeBox
          v-for="alarm in liveAlarms"
          :key="alarm.key"
          :tone="alarm.level === 'alarm' ? 'bad' : 'busy'"
        >
          <p class="eyebrow">{{ alarm.level }}, since {{ formatInstant(alarm.raisedAt) }}</p>
          <p>{{ alarm.message }}</p>
          <template #action><DismissButton :alarm="alarm" /></template>
        </NoticeBox>
      </div>
      <EmptyState v-else class="tone-good" :icon="ShieldCheck" title="No alarms">
        When something goes wrong, it shows here and across the top of every page.
      </EmptyState>
    </PanelSection>
  </QueryResult>
</template>

<style scoped>
.alarms {
  gap: 0.6rem;
}
</style>
