<!-- One station in its bay's table: its readings, what is wrong with it, and what can be done. -->
<script setup lang="ts">
import { Printer, Volume2, VolumeX } from '@lucide/vue';
import type { Station } from '@podbay/formats';
import { computed } from 'vue';
import StatusLamp from '../kit/StatusLamp.vue';
import ControlsList from './ControlsList.vue';
import { ROLES } from './roles';
import { flagsOf, notesOn, stationStatus } from './station-notes';

const { station, consoleVersion, isRemote } = defineProps<{
  station: Station;
  consoleVersion: string | undefined;
  isRemote: boolean;
}>();

const NOT_KNOWN = '–';

const health = computed(() => station.health);
const status = computed(() => stationStatus(station));
const flags = computed(() => flagsOf(station, consoleVersion, isRemote));
const notes = computed(() => notesOn(station, consoleVersion));

function figure(value: number | null, unit: string): string {
  return value === null ? NOT_KNOWN : `${Math.round(value)} ${unit}`;
}
</script>

<template>
  <tbody :class="{ closed: station.outOfService }">
    <tr>
      <th scope="row">
        <bdi>{{ station.name }}</bdi>
        <span class="address mono muted">{{ station.address }}</span>
      </th>
      <td>
        <span class="pair">
          <component :is="ROLES[station.role].icon" class="muted" />{{ ROLES[station.role].label }}
        </span>
        <span v-if="station.isPrinter" class="pair"><Printer class="muted" />Printer</span>
        <p v-if="station.role !== station.defaultRole" class="muted">
          Default: {{ ROLES[station.defaultRole].label }}
        </p>
      </td>
      <td><StatusLamp class="status" :status="status" /></td>
      <td class="numeric" :class="{ flagged: flags.delay }">
        {{ figure(health.roundTripMs, 'ms') }}
      </td>
      <td class="numeric" :class="{ flagged: flags.frames }">
        {{ figure(health.framesPerSecond, 'fps') }}
      </td>
      <td>
        <ControlsList v-if="health.controls.length > 0" :controls="health.controls" />
        <span v-else-if="health.online && station.role === 'pod'" class="muted">None used yet</span>
        <template v-else>{{ NOT_KNOWN }}</template>
      </td>
      <td :class="{ flagged: flags.audio }">
        <span v-if="flags.audio" class="pair"><VolumeX />Blocked</span>
        <span v-else-if="health.audio === 'playing'" class="pair"><Volume2 class="muted" />On</span>
        <template v-else>{{ NOT_KNOWN }}</template>
      </td>
      <td :class="{ flagged: flags.version }">{{ health.version ?? NOT_KNOWN }}</td>
      <td class="actions"><slot /></td>
    </tr>
    <tr v-if="notes.length > 0" class="notes">
      <td colspan="9">
        <bdi v-for="{ label, tone } in notes" :key="label" :class="`tone-${tone}`">{{ label }}</bdi>
      </td>
    </tr>
  </tbody>
</template>

<style scoped>
tbody:hover {
  background: rgb(255 255 255 / 2%);
}

.table tbody :is(th, td) {
  padding-block: 0.1rem;
}

.table tbody tr:hover {
  background: none;
}

th {
  line-height: 1.15;
}

td {
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}

.address {
  display: block;
  font-size: 0.7rem;
  font-weight: 400;
}

.status {
  font-size: 0.8rem;
}

.pair {
  display: flex;
  gap: 0.45em;
  align-items: center;
}

.actions :deep(:disabled) {
  opacity: 0.3;
}

.flagged {
  color: var(--amber);
  font-weight: 700;
}

.closed {
  color: var(--muted);
}

.table tbody .notes {
  border: 0;
}

.notes bdi {
  display: block;
  margin-bottom: 0.4rem;
  padding-left: 0.6rem;
  border-left: 2px solid;
  color: var(--tone);
}
</style>
