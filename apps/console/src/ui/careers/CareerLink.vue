<!-- A callsign that leads to its pilot's career. A bot's, or a deleted pilot's, is plain. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router';

defineProps<{ pilotId: number | null | undefined; callsign: string }>();
</script>

<template>
  <RouterLink v-if="pilotId" class="callsign" :to="`/pilots/${pilotId}`">
    <bdi>{{ callsign }}</bdi>
  </RouterLink>
  <bdi v-else class="callsign">{{ callsign }}</bdi>
</template>

<style scoped>
.callsign {
  font-weight: 700;
  overflow-wrap: anywhere;
}

a:not(:hover) {
  text-decoration: none;
}
</style>
