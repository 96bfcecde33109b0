<!-- One page of the roster. -->
<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue';
import type { Pilot } from '@podbay/formats';
import { api } from '../api/routes';
import { useAction } from '../kit/action';
import { useTitles } from '../missions/titles';
import { refreshRoster } from './roster';

defineProps<{ pilots: Pilot[] }>();
defineEmits<{ edit: [pilot: Pilot] }>();

const titleOf = useTitles();
const action = useAction();

function remove({ id, callsign }: Pilot): Promise<void> {
  return action.run(() => api.deletePilot(id).then(refreshRoster), {
    title: `Delete ${callsign}?`,
    consequence: 'They leave the roster. The missions that they flew stay in the history.',
    action: 'Delete pilot',
  });
}
</script>

<template>
  <div class="table-scroll">
    <table class="table" aria-label="Pilots">
      <thead>
        <tr class="eyebrow">
          <th scope="col">Callsign</th>
          <th scope="col">Name and email</th>
          <th scope="col">Experience</th>
          <th scope="col">Mech</th>
          <th scope="col" class="numeric">Missions</th>
          <th scope="col"><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="pilot in pilots" :key="pilot.id">
          <th scope="row">
            <bdi>{{ pilot.callsign }}</bdi>
          </th>
          <td>
            <bdi>{{ pilot.name }}</bdi>
            <p class="muted small">{{ pilot.email }}</p>
          </td>
          <td>
            <span v-if="pilot.experience" class="tag">{{ pilot.experience }}</span>
          </td>
          <td>{{ pilot.vehicle && titleOf('vehicles', pilot.vehicle) }}</td>
          <td class="numeric">{{ pilot.missions }}</td>
          <td class="actions">
            <button
              class="button quiet icon"
              :aria-label="`Edit ${pilot.callsign}`"
              @click="$emit('edit', pilot)"
            >
              <Pencil />
            </button>
            <button
              class="button quiet icon"
              :aria-label="`Delete ${pilot.callsign}`"
              @click="remove(pilot)"
            >
              <Trash2 />
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
