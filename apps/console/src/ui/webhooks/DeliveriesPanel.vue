<!-- One receiver's latest deliveries, and what came of each. -->
<script setup lang="ts">
import { Send } from '@lucide/vue';
import type { Webhook } from '@podbay/formats';
import { ref } from 'vue';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { useVenueTime } from '../kit/venue-time';
import { useDeliveries } from './api';
import { deliveryStatus, eventLabel } from './words';

const PAGE_SIZE = 10;

const { webhook } = defineProps<{ webhook: Webhook }>();

const offset = ref(0);
const deliveries = useDeliveries(webhook.id, () => ({ limit: PAGE_SIZE, offset: offset.value }));
const { formatInstant } = useVenueTime();
</script>

<template>
  <PanelSection title="Latest deliveries">
    <template #tools>
      <bdi class="muted">{{ webhook.name }}</bdi>
    </template>
    <QueryResult v-slot="{ data }" :query="deliveries" what="the deliveries">
      <table v-if="data.total > 0" class="table" aria-label="Deliveries">
        <thead>
          <tr class="eyebrow">
            <th scope="col">Event</th>
            <th scope="col">When</th>
            <th scope="col">Outcome</th>
            <th scope="col" class="numeric">Tries</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="delivery in data.items" :key="delivery.id">
            <th scope="row" class="event">
              {{ eventLabel(delivery.type) }}
              <p v-if="delivery.missionId" class="small muted">Mission {{ delivery.missionId }}</p>
            </th>
            <td class="small muted">
              <time :datetime="delivery.at">{{ formatInstant(delivery.at) }}</time>
            </td>
            <td>
              <StatusLamp :status="deliveryStatus(delivery)" />
              <p class="small muted">{{ delivery.outcome }}</p>
            </td>
            <td class="numeric">{{ delivery.attempts }}</td>
          </tr>
        </tbody>
      </table>
      <EmptyState v-else :icon="Send" title="Nothing has been sent yet">
        Send it a test, or load a mission.
      </EmptyState>
      <ListPager v-model="offset" :total="data.total" :limit="PAGE_SIZE" />
    </QueryResult>
  </PanelSection>
</template>

<style scoped>
.event {
  white-space: nowrap;

  p {
    font-family: var(--font-body);
    font-weight: 400;
  }
}
</style>
