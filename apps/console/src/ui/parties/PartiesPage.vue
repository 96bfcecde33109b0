<!-- Makes a party, and lists those that have been made. -->
<script setup lang="ts">
import { PartyPopper } from '@lucide/vue';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { useVenueTime } from '../kit/venue-time';
import { useParties } from './api';
import HeatsHeader from './HeatsHeader.vue';
import PartyForm from './PartyForm.vue';
import { progressOf } from './progress';

const PAGE_SIZE = 10;

const offset = ref(0);
const parties = useParties(() => ({ limit: PAGE_SIZE, offset: offset.value }));
const { formatInstant } = useVenueTime();
</script>

<template>
  <HeatsHeader
    title="Parties"
    summary="Even heats, remixed each round, and one table at the end."
  />
  <PartyForm />

  <PanelSection title="Parties so far">
    <QueryResult v-slot="{ data }" :query="parties" what="the parties">
      <table v-if="data.total > 0" class="table">
        <thead class="eyebrow">
          <tr>
            <th scope="col">Party</th>
            <th scope="col">Queued</th>
            <th scope="col" class="numeric">Pilots</th>
            <th scope="col" class="numeric">Flights each</th>
            <th scope="col" class="numeric">State</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="party in data.items" :key="party.id">
            <th scope="row">
              <RouterLink :to="`/parties/${party.id}`"
                ><bdi>{{ party.name }}</bdi></RouterLink
              >
            </th>
            <td class="muted">{{ formatInstant(party.createdAt) }}</td>
            <td class="numeric">{{ party.pilots }}</td>
            <td class="numeric">{{ party.flightsEach }}</td>
            <td class="numeric"><StatusLamp :status="progressOf(party)" /></td>
          </tr>
        </tbody>
      </table>
      <EmptyState v-else :icon="PartyPopper" title="No parties yet">
        Each stays here, with its heats and its standings.
      </EmptyState>
      <ListPager v-model="offset" class="padded" :total="data.total" :limit="PAGE_SIZE" />
    </QueryResult>
  </PanelSection>
</template>
