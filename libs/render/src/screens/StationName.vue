<!-- A station that has been asked which it is: its name, large enough to read across the room. -->
<script setup lang="ts">
import type { StationIdentity } from '@podbay/formats';

defineProps<{
  station: StationIdentity;
  /** Leaves the middle of the screen clear, for a pilot who is flying. */
  aside: boolean;
}>();
</script>

<template>
  <div class="identity" :class="{ aside }" role="status" aria-label="This station">
    <p class="name" :style="{ '--letters': station.name.length }">
      <bdi>{{ station.name }}</bdi>
    </p>
    <p v-if="!aside" class="place">
      <bdi>{{ station.bayName }}</bdi> · {{ station.address }}
    </p>
  </div>
</template>

<style scoped>
.identity {
  position: absolute;
  inset: 0;
  z-index: 11;
  display: grid;
  place-content: center;
  padding: 0 2em;
  background: var(--amber);
  color: var(--void);
  font-family: var(--font-display);
  font-weight: 700;
  text-align: center;
  pointer-events: none;
}

.name {
  font-size: clamp(4em, 90em / var(--letters), 16em);
  line-height: 1.1;
  overflow-wrap: anywhere;
}

.place {
  font-size: 2em;
}

.aside {
  align-content: start;
  border: 0.7em solid var(--amber);
  background: none;
}

.aside .name {
  padding: 0 0.6em 0.1em;
  background: var(--amber);
  font-size: 4em;
}
</style>
