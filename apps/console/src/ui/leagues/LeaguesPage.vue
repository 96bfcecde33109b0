<!-- Makes a league night, and lists those that have been made. -->
<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { useVenueTime } from '../kit/venue-time';
import HeatsHeader from '../parties/HeatsHeader.vue';
import { useLeagues } from './api';
import LeagueForm from './LeagueForm.vue';
import { progressOf } from './progress';

const PAGE_SIZE = 10;

const offset = ref(0);
const nights = useLeagues(() => ({ limit: PAGE_SIZE, offset: offset.value }));
const { formatInstant } = useVenueTime();
</script>

<template>
  <HeatsHeader title="League nights" summary="Fair heats, points by place, and a seeded final." />
  <LeagueForm />

  <PanelSection title="Nights so far">
    <QueryResult v-slot="{ data }" :query="nights" what="the league nights">
      <table v-if="data.total > 0" class="table">
        <thead class="eyebrow">
          <tr>
            <th scope="col">Night</th>
            <th scope="col">Queued</th>
            <th scope="col">Champion</th>
            <th scope="col" class="numeric">Pilots</th>
            <th scope="col" class="numeric">State</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="night in data.items" :key="night.id">
            <th scope="row">
              <RouterLink :to="`/leagues/${night.id}`"
                ><bdi>{{ night.name }}</bdi></RouterLink
              >
            </th>
            <td class="muted">{{ formatInstant(night.createdAt) }}</td>
            <td>
              <bdi>{{ night.champion ?? '–' }}</bdi>
            </td>
            <td class="numeric">{{ night.pilots }}</td>
            <td class="numeric"><StatusLamp :status="progressOf(night)" /></td>
          </tr>
        </tbody>
      </table>
      <EmptyState v-else :icon="Trophy" title="No league nights yet">
        Each stays here, with its standings and its champion.
      </EmptyState>
      <ListPager v-model="offset" class="padded" :total="data.total" :limit="PAGE_SIZE" />
    </QueryResult>
  </PanelSection>
</template>
