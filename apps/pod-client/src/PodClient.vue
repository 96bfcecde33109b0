<!-- The pod's station. -->
<script setup lang="ts">
import { StationSound } from '@podbay/render';
import { StationShell } from '@podbay/render/screens';
import type { Devices, StationPage } from '@podbay/station/browser';
import PodScreens from './PodScreens.vue';

defineProps<{ station: StationPage; devices: Devices }>();
</script>

<template>
  <StationShell v-slot="{ orders }" :status="station.status.value">
    <StationSound @state="station.reportScreen({ audio: $event })">
      <PodScreens :station :devices :orders />
    </StationSound>
  </StationShell>
</template>
