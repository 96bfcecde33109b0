<!-- The cell of a table row that says how much a pilot has flown, and when last. -->
<script setup lang="ts">
import type { Pilot } from '@podbay/formats';
import { useVenueTime } from '../kit/venue-time';
import { counted } from '../kit/words';

defineProps<{ pilot: Pilot }>();

const { formatInstant } = useVenueTime();
</script>

<template>
  <td v-if="pilot.lastFlownAt">
    {{ counted(pilot.missions, 'mission') }}
    <p class="muted small">Last {{ formatInstant(pilot.lastFlownAt) }}</p>
  </td>
  <td v-else class="muted">Not yet</td>
</template>

<style scoped>
td {
  white-space: nowrap;
}
</style>
