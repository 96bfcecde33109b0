<!-- The live cam's station: it is idle, or showing the mission of its latest egg. -->
<script setup lang="ts">
import { StationSound } from '@podbay/render';
import { StationShell } from '@podbay/render/screens';
import type { StationPage } from '@podbay/station/browser';
import LiveCam from './LiveCam.vue';

defineProps<{ station: StationPage }>();
</script>

<template>
  <StationShell v-slot="{ orders }" :status="station.status.value">
    <StationSound @state="station.reportScreen({ audio: $event })">
      <LiveCam :station :orders />
    </StationSound>
  </StationShell>
</template>
