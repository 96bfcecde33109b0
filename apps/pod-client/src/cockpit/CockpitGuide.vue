<!-- In the canopy's left pane: the controls, and how to change the mouse between aiming and the keys. -->
<script setup lang="ts">
import type { Seat } from '@podbay/sim';
import type { Devices } from '@podbay/station/browser';
import { computed } from 'vue';
import ControlsGuide from '../ControlsGuide.vue';

const { devices, isLearnt } = defineProps<{ devices: Devices; seat: Seat; isLearnt: boolean }>();

const isAiming = computed(() => devices.hasMouse.value || devices.hasGamepad.value);
</script>

<template>
  <aside :class="{ learnt: isLearnt }">
    <ControlsGuide v-if="!isLearnt || !isAiming" :devices :seat brief />
    <p v-if="devices.hasMouse.value"><kbd>Tab</kbd> or <kbd>Esc</kbd> frees the mouse</p>
    <p v-else-if="!devices.hasGamepad.value">Click or <kbd>Tab</kbd> to aim with the mouse</p>
  </aside>
</template>

<style scoped>
aside:not(:empty) {
  position: absolute;
  top: 4.6em;
  left: max(1.8em, 50% - 56em);
  display: grid;
  gap: 0.3em;
  padding: 0.4em 0.8em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 72%);
  font-family: var(--font-body);
  font-size: calc(13 * var(--unit));
}

p {
  color: var(--cyan);
}

aside :deep(kbd) {
  padding-block: 0;
  font-size: 1em;
  line-height: 1.2;
}

.learnt {
  opacity: 0.7;
}
</style>
