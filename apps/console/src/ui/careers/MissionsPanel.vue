<!-- The missions that the pilot has flown, a page at a time, each with its replay. -->
<script setup lang="ts">
import { History, Play } from '@lucide/vue';
import { signed } from '@podbay/formats';
import { ordinal } from '@podbay/sim';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { useVenueTime } from '../kit/venue-time';
import { useTitles } from '../missions/titles';
import { formatCount } from '../owner/figures';
import { replayUrlOf, useCareerMissions } from './api';

const PAGE_SIZE = 10;

const { pilotId } = defineProps<{ pilotId: number }>();

const offset = ref(0);
const query = useCareerMissions(pilotId, () => ({ limit: PAGE_SIZE, offset: offset.value }));
const titleOf = useTitles();
const { formatInstant } = useVenueTime();
</script>

<template>
  <PanelSection title="Missions">
    <QueryResult v-slot="{ data }" :query what="their missions">
      <div v-if="data.total > 0" class="table-scroll">
        <table class="table" aria-label="Missions flown">
          <thead>
            <tr class="eyebrow">
              <th scope="col">Mission</th>
              <th scope="col">Map</th>
              <th scope="col" class="minor">Mech</th>
              <th scope="col">Place</th>
              <th scope="col" class="numeric">Score</th>
              <th scope="col" class="numeric minor">Kills</th>
              <th scope="col" class="numeric minor">Lost</th>
              <th scope="col" class="numeric">Rating</th>
              <th scope="col" class="actions">Replay</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="flown in data.items" :key="flown.missionId">
              <td>
                <RouterLink :to="`/history/${flown.missionId}`">
                  Mission {{ flown.missionId }}
                </RouterLink>
                <p class="muted small">{{ formatInstant(flown.endedAt) }}</p>
              </td>
              <td>
                {{ titleOf('maps', flown.map) }}
                <p class="muted small">{{ titleOf('scenarios', flown.scenario) }}</p>
              </td>
              <td class="minor">{{ titleOf('vehicles', flown.vehicle) }}</td>
              <td>
                <b>{{ ordinal(flown.place) }}</b> <span class="muted">of {{ flown.field }}</span>
                <span v-if="flown.isWin" class="tag tone-busy win">Win</span>
              </td>
              <td class="numeric">{{ formatCount(flown.score) }}</td>
              <td class="numeric minor">{{ flown.kills }}</td>
              <td class="numeric minor">{{ flown.deaths }}</td>
              <td class="numeric">
                <template v-if="flown.rating">
                  {{ formatCount(flown.rating.value) }}
                  <p :class="['small', flown.rating.change > 0 ? 'rise' : 'muted']">
                    {{ signed(flown.rating.change) }}
                  </p>
                </template>
                <span v-else-if="flown.isVoid" class="tag tone-bad">Void</span>
                <span v-else class="tag">Not counted</span>
              </td>
              <td class="actions">
                <a
                  v-if="flown.hasReplay"
                  class="button"
                  :href="replayUrlOf(flown)"
                  target="_blank"
                  :aria-label="`Watch mission ${flown.missionId}`"
                  ><Play />Watch</a
                >
                <span v-else class="muted small">No longer kept</span>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <EmptyState v-else :icon="History" title="No missions yet">
        Each one that they finish is listed here, with its replay.
      </EmptyState>
      <ListPager v-model="offset" :total="data.total" :limit="PAGE_SIZE" />
    </QueryResult>
  </PanelSection>
</template>

<style scoped>
td {
  white-space: nowrap;
}

td > a:not(.button),
b {
  font: 700 1.1rem var(--font-display);
  text-decoration: none;
}

.win {
  margin-left: 0.6rem;
}

@media (width < 60rem) {
  .minor {
    display: none;
  }
}

.rise {
  color: var(--green);
}
</style>
