<!-- Under the reticle's pips: why a pull of the trigger is doing nothing. -->
<script setup lang="ts">
import type { StationPage } from '@podbay/station/browser';
import { useRefusal } from './use-refusal';

const { station } = defineProps<{ station: StationPage }>();

const refusal = useRefusal(station);
</script>

<template>
  <output aria-label="Trigger">{{ refusal }}</output>
</template>

<style scoped>
output:not(:empty) {
  position: absolute;
  top: calc((var(--aim) + 68) * var(--unit));
  left: 50%;
  padding: 0 0.7em;
  border-inline: 0.2em solid;
  background: rgb(8 12 17 / 78%);
  color: var(--amber);
  font-family: var(--font-display);
  font-size: calc(17 * var(--unit));
  font-weight: 700;
  white-space: nowrap;
  translate: -50%;
  pointer-events: none;
}
</style>
