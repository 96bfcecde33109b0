<!-- The cells of a table row that say who a pilot is. -->
<script setup lang="ts">
import type { PilotDetails } from '@podbay/formats';
import CareerLink from '../careers/CareerLink.vue';

/** One who is only in a file has no id yet. */
defineProps<{ pilot: PilotDetails & { id?: number } }>();
</script>

<template>
  <th scope="row">
    <CareerLink :pilot-id="pilot.id" :callsign="pilot.callsign" />
  </th>
  <td>
    <bdi>{{ pilot.name }}</bdi>
    <p class="muted small" :title="pilot.email ?? undefined">{{ pilot.email }}</p>
  </td>
</template>

<style scoped>
td {
  overflow-wrap: anywhere;
}

/* A narrow column would break an email over three or four lines. */
@media (width < 61rem) {
  p {
    contain: inline-size;
    min-width: 8rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}
</style>
