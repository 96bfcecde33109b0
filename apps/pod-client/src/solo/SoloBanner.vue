<!-- Says that this flight is the pod's own, and how to leave it. -->
<script setup lang="ts">
import { useKeys } from '@podbay/render';
import type { StationPage } from '@podbay/station/browser';
import { computed } from 'vue';

const { station } = defineProps<{ station: StationPage }>();

/** Not Escape, which a pilot presses to get the mouse back. */
const LEAVE_KEY = 'F9';

const isPractice = computed(() => station.solo.value === 'practice');

useKeys({ [LEAVE_KEY]: () => station.leaveSolo() });
</script>

<template>
  <section class="solo" aria-label="Solo flight">
    <p>
      <bdi>{{ station.soloTitle.value }}</bdi>
      <span>{{ isPractice ? 'until the launch' : 'solo' }}</span>
    </p>
    <!-- With the focus, it would be pressed by the key that fires. -->
    <button type="button" @mousedown.prevent @click="station.leaveSolo()">
      {{ isPractice ? 'Back to the briefing' : 'Leave' }}:
      <kbd>{{ LEAVE_KEY }}</kbd>
      <template v-if="isPractice"> or eject</template>
    </button>
  </section>
</template>

<style scoped>
.solo {
  position: absolute;
  top: 3.2em;
  left: 50%;
  display: flex;
  gap: 1.4em;
  align-items: baseline;
  max-width: 36em;
  padding: 0.1em 1em;
  translate: -50%;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 80%);
  font-family: var(--font-display);
  white-space: nowrap;
}

p {
  display: flex;
  gap: 0.5em;
  align-items: baseline;
  min-width: 0;
}

bdi {
  overflow: hidden;
  color: var(--cyan);
  font-weight: 700;
  text-overflow: ellipsis;
}

span,
button {
  font-size: 0.9em;
}

span {
  color: var(--muted);
}

button {
  flex: none;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}

kbd {
  padding-block: 0;
}

button:hover {
  color: var(--amber);
}
</style>
