<!-- The live cam's station: it is idle, or showing the mission of its latest egg. -->
<script setup lang="ts">
import { StationShell } from '@podbay/render/screens';
import type { StationPage } from '@podbay/station/browser';
import LiveCam from './LiveCam.vue';

defineProps<{ station: StationPage }>();
</script>

<template>
  <StationShell v-slot="{ orders }" :status="station.status.value">
    <LiveCam :station :orders />
  </StationShell>
</template>
