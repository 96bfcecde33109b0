<!-- The cells of a table row that say who a pilot is. -->
<script setup lang="ts">
import type { PilotDetails } from '@podbay/formats';

defineProps<{ pilot: PilotDetails }>();
</script>

<template>
  <th scope="row">
    <bdi>{{ pilot.callsign }}</bdi>
  </th>
  <td>
    <bdi>{{ pilot.name }}</bdi>
    <p class="muted small">{{ pilot.email }}</p>
  </td>
</template>

<style scoped>
td {
  overflow-wrap: anywhere;
}
</style>
