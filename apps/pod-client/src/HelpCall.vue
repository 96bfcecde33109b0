<!-- How to call the operator, and how a call is getting on. -->
<script setup lang="ts">
import type { StationPage } from '@podbay/station/browser';
import { computed } from 'vue';

const { station } = defineProps<{
  station: StationPage;
  /** The cockpit's own guide names the key, so there this shows only while a call is out. */
  inCockpit: boolean;
}>();

const status = computed(() => station.status.value);
</script>

<template>
  <div class="help" :class="{ 'in-cockpit': inCockpit }">
    <p v-if="status.orders?.helpCalled" class="heard" role="status">
      The desk has your call. Help is on its way.
    </p>
    <p v-else-if="status.isCalling" class="calling" role="status">Calling the operator…</p>
    <button v-else-if="!inCockpit" type="button" @click="station.callForHelp()">
      <kbd>P</kbd> Call for help
    </button>
  </div>
</template>

<style scoped>
.help {
  position: absolute;
  bottom: 1.2em;
  left: 2em;
  font-family: var(--font-display);
}

/* Above the radar. */
.in-cockpit {
  bottom: 10.2em;
}

p {
  padding: 0.3em 1em;
  clip-path: var(--plate);
  color: var(--void);
  font-size: 0.9em;
  font-weight: 700;
}

.heard {
  background: var(--green);
}

.calling {
  background: var(--amber);
}

button {
  padding: 0.3em 0;
  border: 0;
  background: none;
  color: var(--muted);
  font-size: 0.9em;
  cursor: pointer;
}
</style>
