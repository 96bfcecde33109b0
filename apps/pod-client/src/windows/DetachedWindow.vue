<!-- Fills one of the pod's other windows with its displays, and hears the keys that are typed there. -->
<script setup lang="ts">
import type { Devices, StationPage } from '@podbay/station/browser';
import { onUnmounted } from 'vue';
import CockpitDisplay from '../displays/CockpitDisplay.vue';
import type { OpenWindow } from './detached';
import { displaysIn } from './kinds';

const { opened, devices } = defineProps<{
  opened: OpenWindow;
  station: StationPage;
  devices: Devices;
}>();

onUnmounted(devices.listenTo(opened.window));
</script>

<template>
  <Teleport :to="opened.mount">
    <CockpitDisplay
      v-for="display in displaysIn(opened.name)"
      :key="display"
      :display
      :station
      :devices
    />
  </Teleport>
</template>
