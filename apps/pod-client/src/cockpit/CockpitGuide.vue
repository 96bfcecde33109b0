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
  <aside v-if="!isLearnt || !isAiming" :class="{ learnt: isLearnt }">
    <ControlsGuide :devices :seat brief />
  </aside>
  <p v-if="devices.hasMouse.value">
    <kbd>Tab</kbd> or <kbd>Esc</kbd> frees the mouse for the soft keys
  </p>
  <p v-else-if="!devices.hasGamepad.value">Click the view or <kbd>Tab</kbd> to aim with the mouse</p>
</template>

<style scoped>
aside,
p {
  position: absolute;
  left: max(1.8em, 50% - 56em);
  padding: 0.3em 0.8em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 72%);
  font-family: var(--font-body);
  font-size: calc(13 * var(--unit));
}

aside {
  top: 4.6em;
}

p {
  bottom: calc((var(--dash) + 14) * var(--unit));
  margin-left: 2.6em;
  padding-block: 0.15em;
  color: var(--cyan);
}

aside :deep(kbd),
kbd {
  padding-block: 0;
  font-size: 1em;
  line-height: 1.2;
}

.learnt {
  opacity: 0.6;
}
</style>
