<!-- The live cam's station: it is idle, or showing the mission of its latest egg. -->
<script setup lang="ts">
import { StationSound } from '@podbay/render';
import { StationShell } from '@podbay/render/screens';
import { connectHardware, readDevices, type StationPage } from '@podbay/station/browser';
import LiveCam from './LiveCam.vue';

const { station } = defineProps<{ station: StationPage }>();

const devices = readDevices(station);
connectHardware(station, devices);
</script>

<template>
  <StationShell v-slot="{ orders }" :status="station.status.value">
    <StationSound @state="station.reportScreen({ audio: $event })">
      <LiveCam :station :devices :orders />
    </StationSound>
  </StationShell>
</template>
