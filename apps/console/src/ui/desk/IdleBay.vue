<!-- A bay with nothing loaded: what it could fly next, and how its stations stand. -->
<script setup lang="ts">
import { Plus, Upload } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import MissionTitle from '../missions/MissionTitle.vue';
import { useCommands } from './commands';
import type { BayView } from './desk-view';
import { stationCard } from './host-cards';
import HostCards from './HostCards.vue';

defineProps<{ view: BayView }>();
const commands = useCommands();
</script>

<template>
  <div class="stack padded">
    <div v-if="view.next" class="row lead">
      <div>
        <p class="eyebrow">Next · Mission {{ view.next.id }}</p>
        <MissionTitle class="title" :mission="view.next" />
      </div>
      <button
        class="button primary large"
        :disabled="commands.busy || view.next.blockers.length > 0"
        @click="commands.load(view.next)"
      >
        <Upload />Load next
      </button>
    </div>
    <div v-else class="row lead">
      <div>
        <h3 class="title">Nothing loaded</h3>
        <p v-if="view.stations.length > 0" class="muted">This bay is free for the next group.</p>
        <p v-else class="muted">
          This bay has no stations. <RouterLink to="/stations">Pair some.</RouterLink>
        </p>
      </div>
      <RouterLink class="button" :to="`/missions/new?bay=${view.bay.id}`">
        <Plus />Plan a mission
      </RouterLink>
    </div>

    <HostCards
      v-if="view.stations.length > 0"
      aria-label="Stations"
      :cards="view.stations.map(stationCard)"
    />
  </div>
</template>

<style scoped>
.lead {
  justify-content: space-between;
}

.title {
  font-size: 1.6rem;
}
</style>
