<!-- The pod's station. -->
<script setup lang="ts">
import { StationShell } from '@podbay/render/screens';
import type { Devices, StationPage } from '@podbay/station/browser';
import PodScreens from './PodScreens.vue';

defineProps<{ station: StationPage; devices: Devices }>();
</script>

<template>
  <StationShell v-slot="{ orders }" :status="station.status.value">
    <PodScreens :station :devices :orders />
  </StationShell>
</template>
