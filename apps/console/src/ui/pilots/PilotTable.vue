<!-- One page of the roster. -->
<script setup lang="ts">
import { Eraser, Pencil, Trash2 } from '@lucide/vue';
import type { Pilot } from '@podbay/formats';
import { shallowRef } from 'vue';
import { useAction } from '../kit/action';
import { pilotsApi } from './api';
import HabitCells from './HabitCells.vue';
import IdentityCells from './IdentityCells.vue';
import MergeButton from './MergeButton.vue';
import PilotDialog from './PilotDialog.vue';
import RecordCell from './RecordCell.vue';
import { refreshRoster } from './roster';

defineProps<{ pilots: Pilot[] }>();

const action = useAction();
const editing = shallowRef<Pilot>();

function erase({ id, callsign }: Pilot): Promise<void> {
  return action.run(() => pilotsApi.erase(id).then(refreshRoster), {
    title: `Erase the details of ${callsign}?`,
    consequence: 'Their name and email are wiped for good. Their callsign and results stay.',
    action: 'Erase details',
  });
}

function remove({ id, callsign }: Pilot): Promise<void> {
  return action.run(() => pilotsApi.remove(id).then(refreshRoster), {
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
          <th scope="col">Flown</th>
          <th scope="col"><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="pilot in pilots" :key="pilot.id">
          <IdentityCells :pilot />
          <HabitCells :pilot />
          <RecordCell :pilot />
          <td class="actions">
            <button
              class="button quiet icon"
              title="Edit"
              :aria-label="`Edit ${pilot.callsign}`"
              @click="editing = pilot"
            >
              <Pencil />
            </button>
            <MergeButton :pilot />
            <button
              class="button quiet icon"
              title="Erase personal details"
              :aria-label="`Erase the details of ${pilot.callsign}`"
              @click="erase(pilot)"
            >
              <Eraser />
            </button>
            <button
              class="button quiet icon"
              title="Delete"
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
  <PilotDialog v-if="editing" :pilot="editing" @close="editing = undefined" />
</template>
