<!-- The venue's best pilots of today, of the week and of all time. The period is kept in the address. -->
<script setup lang="ts">
import { ArrowLeft, Trophy } from '@lucide/vue';
import type { LeaderboardPeriod } from '@podbay/formats';
import { computed, ref, watch } from 'vue';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import PageHeader from '../kit/PageHeader.vue';
import QueryResult from '../kit/QueryResult.vue';
import SegmentedChoice from '../kit/SegmentedChoice.vue';
import type { Choice } from '../kit/words';
import { formatCount } from '../owner/figures';
import { useLeaderboard } from './api';
import CareerLink from './CareerLink.vue';

const PAGE_SIZE = 25;
const PODIUM_PLACES = 3;
const PERIODS: Choice<LeaderboardPeriod>[] = [
  { value: 'today', label: 'Today' },
  { value: 'week', label: 'This week' },
  { value: 'all', label: 'All time' },
];
const WORDS: Record<LeaderboardPeriod, { order: string; empty: string }> = {
  today: { order: "Today's pilots, by wins and then points.", empty: 'No leaders yet today' },
  week: { order: 'The last seven days, by wins and then points.', empty: 'No leaders this week' },
  all: { order: 'Everyone who has flown here, by rating.', empty: 'No leaders yet' },
};

const [route, router] = [useRoute(), useRouter()];
const period = computed({
  get: () => PERIODS.find(({ value }) => value === route.query.period)?.value ?? 'today',
  set: (period) => void router.replace({ query: { period } }),
});
const offset = ref(0);
watch(period, () => (offset.value = 0), { flush: 'sync' });
const query = useLeaderboard(
  () => ({ limit: PAGE_SIZE, offset: offset.value }),
  () => period.value,
);
</script>

<template>
  <PageHeader title="Leaderboard" :summary="WORDS[period].order">
    <RouterLink class="button quiet" to="/pilots"><ArrowLeft />Pilots</RouterLink>
    <SegmentedChoice v-model="period" label="Period" :choices="PERIODS" />
  </PageHeader>
  <div class="panel">
    <QueryResult v-slot="{ data }" :query what="the leaderboard">
      <div v-if="data.total > 0" class="table-scroll">
        <table class="table" aria-label="Leaders">
          <thead>
            <tr class="eyebrow">
              <th scope="col" class="place">Place</th>
              <th scope="col">Pilot</th>
              <th scope="col" class="numeric">Missions</th>
              <th scope="col" class="numeric">Wins</th>
              <th scope="col" class="numeric">Kills</th>
              <th scope="col" class="numeric">Points</th>
              <th scope="col" class="numeric">Rating</th>
            </tr>
          </thead>
          <tbody>
            <tr
              v-for="(row, index) in data.items"
              :key="index"
              :class="{ podium: offset + index < PODIUM_PLACES, first: offset + index === 0 }"
            >
              <td class="place">
                <b>{{ formatCount(offset + index + 1) }}</b>
              </td>
              <th scope="row"><CareerLink :pilot-id="row.pilotId" :callsign="row.callsign" /></th>
              <td class="numeric">{{ formatCount(row.missions) }}</td>
              <td :class="['numeric', { decisive: period !== 'all' }]">
                {{ formatCount(row.wins) }}
              </td>
              <td class="numeric">{{ formatCount(row.kills) }}</td>
              <td class="numeric">{{ formatCount(row.points) }}</td>
              <td :class="['numeric', { decisive: period === 'all' }]">
                {{ formatCount(row.rating) }}
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <EmptyState v-else :icon="Trophy" :title="WORDS[period].empty">
        Pilots appear here after a mission that counts. Drills, practice and void missions do not.
      </EmptyState>
      <ListPager v-model="offset" :total="data.total" :limit="PAGE_SIZE" />
    </QueryResult>
  </div>
</template>

<style scoped>
tbody {
  font: 500 1.1rem var(--font-display);
}

.table .place {
  width: 5.5rem;
  text-align: center;
}

.decisive {
  color: var(--amber);
  font-weight: 700;
}

.table .podium > * {
  font-size: 1.5rem;
}

.podium b {
  --cut: 0.35em;

  display: block;
  padding: 0.15em 0;
  background: var(--line);
  clip-path: var(--plate);
}

.first {
  background: linear-gradient(90deg, rgb(255 178 56 / 12%), transparent 60%);

  b {
    background: var(--amber);
    color: var(--void);
  }
}
</style>
