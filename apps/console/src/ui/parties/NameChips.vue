<!-- The callsigns that were read from the paste, with each that had to change marked. -->
<script setup lang="ts">
import type { PastedName } from './pasted-names';

defineProps<{ names: PastedName[] }>();
</script>

<template>
  <ul class="small" aria-label="Callsigns">
    <li
      v-for="{ callsign, pasted } in names"
      :key="callsign"
      :class="{ changed: callsign !== pasted }"
    >
      <bdi>{{ callsign }}</bdi>
      <span v-if="callsign !== pasted" class="muted">
        for <bdi>{{ pasted }}</bdi></span
      >
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}

li {
  padding: 0.15rem 0.55rem;
  border-left: 3px solid var(--edge);
  background: var(--raised);
  overflow-wrap: anywhere;
}

.changed {
  border-color: var(--amber);
}
</style>
