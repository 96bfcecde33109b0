<!-- The axes of each device that has any bound. -->
<script setup lang="ts">
import type { Devices } from '@podbay/station/browser';
import { computed } from 'vue';
import DeviceAxes from './DeviceAxes.vue';

const { devices } = defineProps<{ devices: Devices }>();

const withAxes = computed(() =>
  devices.rig.devices.value.filter(
    ({ isPlugged, bindings }) => isPlugged && bindings.some(({ input }) => input.kind === 'axis'),
  ),
);
</script>

<template>
  <div class="axes">
    <DeviceAxes v-for="device in withAxes" :key="device.id" :devices :device />
    <section v-if="withAxes.length === 0" class="plate">
      <h2>No axes yet</h2>
      <p class="hint">
        Plug in a gamepad, a stick, a throttle or pedals. Each axis that is bound is listed here, to
        be calibrated.
      </p>
    </section>
  </div>
</template>

<style scoped>
.axes {
  display: grid;
  gap: 1em;
  align-content: start;
  overflow-y: auto;
}

.hint {
  margin-top: 0.5em;
}
</style>
