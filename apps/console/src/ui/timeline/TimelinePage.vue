<!-- A day's missions in every bay: what has flown, is flying and will fly. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { addDays, timelineQuerySchema } from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed, ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import PageHeader from '../kit/PageHeader.vue';
import QueryResult from '../kit/QueryResult.vue';
import { useVenueTime } from '../kit/venue-time';
import { timelineApi } from './api';
import DayAside from './DayAside.vue';
import DayGrid from './DayGrid.vue';

/** Estimates slip as time passes, with nothing to announce it. */
const REFRESH_MS = 10_000;

const route = useRoute();
const router = useRouter();
const { today, timeZone } = useVenueTime();
const selectedId = ref<number>();

const day = computed({
  get: () => timelineQuerySchema.safeParse(route.query).data?.day ?? today(),
  set: (chosen) =>
    void router.replace({ query: chosen && chosen !== today() ? { day: chosen } : {} }),
});
const summary = computed(() => {
  const date = new Date(day.value).toLocaleDateString(undefined, {
    dateStyle: 'full',
    timeZone: 'UTC',
  });
  return `${date} · ${timeZone.value} time`;
});
const timeline = useQuery({
  queryKey: ['missions', 'timeline', day],
  queryFn: () => timelineApi.read(day.value),
  refetchInterval: REFRESH_MS,
  placeholderData: keepPreviousData,
});
</script>

<template>
  <PageHeader title="Timeline" :summary="summary">
    <button class="button" :disabled="day === today()" @click="day = today()">Today</button>
    <button class="button icon" aria-label="The day before" @click="day = addDays(day, -1)">
      <ChevronLeft />
    </button>
    <input v-model.lazy="day" class="input day" type="date" aria-label="Day" />
    <button class="button icon" aria-label="The day after" @click="day = addDays(day, 1)">
      <ChevronRight />
    </button>
  </PageHeader>

  <QueryResult v-slot="{ data }" :query="timeline" what="the timeline">
    <div class="columns">
      <DayGrid :key="data.day" v-model="selectedId" :timeline="data" />
      <DayAside :timeline="data" :selected-id="selectedId" />
    </div>
  </QueryResult>
</template>

<style scoped>
.input.day {
  width: auto;
}

.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(18.5rem, 24vw, 21rem);
  gap: var(--gap);
  align-items: start;
}

@media (width < 50rem) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
