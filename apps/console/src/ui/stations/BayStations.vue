<!-- One bay's stations, with their health. -->
<script setup lang="ts">
import { Monitor, Pencil, Trash2 } from '@lucide/vue';
import type { Bay, Station } from '@podbay/formats';
import { api } from '../api/routes';
import { useAction } from '../kit/action';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { counted } from '../kit/words';
import { healthFigures, healthStatus, SOUND_REMEDY } from './health';
import { ROLES } from './roles';

const { bay } = defineProps<{ bay: Bay; stations: Station[]; isOnlyBay: boolean }>();
defineEmits<{ edit: [station: Station] }>();

const action = useAction();

function retire({ id, name }: Station): Promise<void> {
  return action.run(() => api.retireStation(id), {
    title: `Retire ${name}?`,
    consequence: 'The console forgets this screen. To come back, it has to be paired again.',
    action: 'Retire station',
  });
}

function removeBay(): Promise<void> {
  return action.run(() => api.removeBay(bay.id), {
    title: `Remove ${bay.name}?`,
    consequence: 'The missions that it flew stay in the history.',
    action: 'Remove bay',
  });
}
</script>

<template>
  <PanelSection :title="bay.name">
    <template #tools>
      <p v-if="stations.length > 0" class="eyebrow">{{ counted(stations.length, 'station') }}</p>
      <button v-else-if="!isOnlyBay" class="button quiet" @click="removeBay">
        <Trash2 />Remove bay
      </button>
    </template>
    <EmptyState v-if="stations.length === 0" :icon="Monitor" title="No stations in this bay">
      Open the station address on a screen. Its pairing code appears here for you to accept.
    </EmptyState>
    <div v-else class="table-scroll">
      <table class="table" :aria-label="`Stations of ${bay.name}`">
        <thead>
          <tr class="eyebrow">
            <th scope="col">Station</th>
            <th scope="col">Role</th>
            <th scope="col">Address</th>
            <th scope="col">Health</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="station in stations" :key="station.id">
            <th scope="row">
              <bdi>{{ station.name }}</bdi>
            </th>
            <td>
              <span class="row">
                <component :is="ROLES[station.role].icon" class="muted" />
                {{ ROLES[station.role].label }}
              </span>
              <p v-if="station.role !== station.defaultRole" class="muted small">
                Default: {{ ROLES[station.defaultRole].label }}
              </p>
            </td>
            <td class="mono muted small">{{ station.address }}</td>
            <td>
              <span class="row">
                <StatusLamp :status="healthStatus(station.health)" />
                <span class="muted small">{{ healthFigures(station.health) }}</span>
              </span>
              <p v-if="station.health.fault" class="small">{{ station.health.fault }}</p>
              <p v-if="station.health.audio === 'blocked'" class="small">
                <strong>Sound is blocked.</strong> {{ SOUND_REMEDY }}
              </p>
            </td>
            <td class="actions">
              <button
                class="button quiet icon"
                :aria-label="`Edit ${station.name}`"
                @click="$emit('edit', station)"
              >
                <Pencil />
              </button>
              <button
                class="button quiet icon"
                :aria-label="`Retire ${station.name}`"
                @click="retire(station)"
              >
                <Trash2 />
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </PanelSection>
</template>

<style scoped>
/* Fixed columns line up from bay to bay, and hold still while the figures change. */
.table {
  min-width: 42rem;
  table-layout: fixed;
}

thead th:nth-child(4) {
  width: 29%;
}

thead th:last-child {
  width: 7.5rem;
}

td {
  overflow-wrap: anywhere;
}
</style>
