<!-- The way back from a solo flight's results. -->
<script setup lang="ts">
import { useKeys } from '@podbay/render';
import type { Devices, StationPage } from '@podbay/station/browser';
import { onScopeDispose } from 'vue';

const { station, devices } = defineProps<{ station: StationPage; devices: Devices }>();

/** A pilot is often still firing as the mission ends. */
const DEAF_MS = 2000;
const shownAtMs = performance.now();

useKeys({ F9: () => station.leaveSolo() });
onScopeDispose(
  devices.onTrigger(() => {
    if (performance.now() - shownAtMs > DEAF_MS) station.leaveSolo();
  }),
);
</script>

<template>
  <button type="button" @click="station.leaveSolo()">Pull the trigger to go back</button>
</template>

<style scoped>
button {
  margin-top: 0.6em;
  padding: 0.5em 1.6em;
  border: 0;
  clip-path: var(--plate);
  background: var(--amber);
  color: var(--void);
  font-family: var(--font-display);
  font-size: 1.2em;
  font-weight: 700;
  cursor: pointer;
}
</style>
