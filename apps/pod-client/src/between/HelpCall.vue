<!-- The button that calls the operator, and how a call is getting on. -->
<script setup lang="ts">
import { BellRing } from '@lucide/vue';
import type { Devices, StationPage } from '@podbay/station/browser';
import { computed } from 'vue';

const { station, devices } = defineProps<{
  station: StationPage;
  devices: Devices;
  /** The cockpit keeps its top corner clear for this, and the other screens their foot. */
  inCockpit: boolean;
}>();

const status = computed(() => station.status.value);
const key = computed(() => devices.labelsOf('callOperator')[0]);
</script>

<template>
  <div class="help" :class="{ 'in-cockpit': inCockpit }">
    <p v-if="status.orders?.helpCalled" class="heard" role="status">Help is on its way</p>
    <p v-else-if="status.isCalling" class="calling" role="status">Calling the operator…</p>
    <button v-else type="button" @mousedown.prevent @click="station.callForHelp()">
      <BellRing aria-hidden="true" /> Call the operator
      <kbd v-if="key">{{ key }}</kbd>
    </button>
  </div>
</template>

<style scoped>
.help {
  position: absolute;
  bottom: 1.1em;
  left: 2em;
  z-index: 9;
  font-family: var(--font-display);
}

.in-cockpit {
  inset: 0.6em auto auto 0.6em;
}

p,
button {
  display: flex;
  gap: 0.5em;
  align-items: center;
  padding: 0.3em 1em;
  clip-path: var(--plate);
  color: var(--void);
  font-size: 0.9em;
  font-weight: 700;
}

.in-cockpit button {
  font-size: 0.75em;
}

.heard {
  background: var(--green);
}

.calling {
  background: var(--amber);
}

button {
  border: 0;
  background: var(--raised);
  color: var(--text);
  font-weight: 500;
  cursor: pointer;
}

svg {
  width: 1.1em;
  height: 1.1em;
}

kbd {
  padding-block: 0;
  font-size: 1em;
  line-height: 1.2;
}

button:focus-visible {
  outline-offset: -2px;
}
</style>
