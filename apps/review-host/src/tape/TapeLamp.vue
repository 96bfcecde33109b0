<!-- Says, in a corner, that the station is making a tape, so that nobody switches it off. -->
<script setup lang="ts">
import { Videotape } from '@lucide/vue';
import type { TapeDeck } from './tape-deck';

defineProps<{ deck: TapeDeck }>();
</script>

<template>
  <p v-if="deck.rendering.value" class="tape-lamp">
    <Videotape />
    <span>
      Making a video of <bdi>{{ deck.rendering.value.job.callsign ?? 'a debrief' }}</bdi>
    </span>
    <b>{{ Math.floor(deck.rendering.value.progress * 100) }}%</b>
  </p>
</template>

<style scoped>
.tape-lamp {
  position: absolute;
  bottom: 1em;
  left: 1em;
  display: flex;
  gap: 0.6em;
  align-items: center;
  margin: 0;
  padding: 0.4em 0.9em;
  border-left: 0.2em solid var(--amber);
  background: var(--raised);
  color: var(--muted);
  font-family: var(--font-display);
  font-size: 0.8em;
  pointer-events: none;
}

svg {
  width: 1.3em;
  height: 1.3em;
}

b {
  color: var(--amber);
  font-variant-numeric: tabular-nums;
}
</style>
