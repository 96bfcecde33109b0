<!-- One bay's stations, with their health. -->
<script setup lang="ts">
import { Monitor, Pencil, Trash2 } from '@lucide/vue';
import type { Bay, Station } from '@podbay/formats';
import { useVenue } from '../api/queries';
import { useAction } from '../kit/action';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import { stationsApi } from './api';
import SiteLinkTag from './SiteLinkTag.vue';
import { tallyOf } from './station-notes';
import StationActions from './StationActions.vue';
import StationRow from './StationRow.vue';

const { bay } = defineProps<{ bay: Bay; stations: Station[]; isOnlyBay: boolean }>();
defineEmits<{ editBay: []; edit: [station: Station]; takeOut: [station: Station] }>();

const action = useAction();
const { data: venue } = useVenue();

function removeBay(): Promise<void> {
  return action.run(() => stationsApi.removeBay(bay.id), {
    title: `Remove ${bay.name}?`,
    consequence: 'The missions that it flew stay in the history.',
    action: 'Remove bay',
  });
}
</script>

<template>
  <PanelSection :title="bay.name">
    <template #tools>
      <SiteLinkTag :bay="bay" :stations="stations" />
      <span v-if="bay.pilotsMayChoose" class="tag tone-live">Pilots pick</span>
      <span v-if="bay.autoLaunchSeconds !== null" class="tag tone-live">Auto-launch</span>
      <p v-if="stations.length > 0" class="eyebrow">{{ tallyOf(stations) }}</p>
      <button v-else-if="!isOnlyBay" class="button quiet" @click="removeBay">
        <Trash2 />Remove bay
      </button>
      <button
        class="button quiet icon"
        title="Edit bay"
        :aria-label="`Edit ${bay.name}`"
        @click="$emit('editBay')"
      >
        <Pencil />
      </button>
    </template>
    <EmptyState v-if="stations.length === 0" :icon="Monitor" title="No stations in this bay">
      Open the station address on a screen. Its pairing code appears here for you to accept.
    </EmptyState>
    <div v-else class="table-scroll">
      <table class="table" :aria-label="`Stations of ${bay.name}`">
        <thead>
          <tr class="eyebrow">
            <th scope="col" class="name">Station</th>
            <th scope="col" class="role">Role</th>
            <th scope="col" class="link">Link</th>
            <th scope="col" class="numeric">Delay</th>
            <th scope="col" class="numeric">Frames</th>
            <th scope="col">Controls</th>
            <th scope="col" class="audio">Audio</th>
            <th scope="col" class="version">Version</th>
            <th scope="col" class="actions"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <StationRow
          v-for="station in stations"
          :key="station.id"
          :station="station"
          :console-version="venue?.version"
          :is-remote="bay.site !== null"
        >
          <StationActions
            :station="station"
            @edit="$emit('edit', station)"
            @take-out="$emit('takeOut', station)"
          />
        </StationRow>
      </table>
    </div>
  </PanelSection>
</template>

<style scoped>
/* Fixed columns line up from bay to bay, and hold still while the figures change. */
.table {
  min-width: 58rem;
  table-layout: fixed;
}

.table :deep(:is(th, td):not(:first-child)) {
  padding-inline: 0.5rem;
}

.table thead th {
  padding-block: 0.4rem;
  letter-spacing: 0.06em;
}

.name {
  width: 14%;
}

.role {
  width: 6.1rem;
}

.audio {
  width: 5.9rem;
}

.link {
  width: 9.3rem;
}

.numeric,
.version {
  width: 4.4rem;
}

.actions {
  width: 9.3rem;
}

/* Where the readings scroll sideways, the buttons stay in reach. */
@media (width < 61rem) {
  .table :deep(.actions) {
    position: sticky;
    right: 0;
    background: var(--panel);
  }
}
</style>
