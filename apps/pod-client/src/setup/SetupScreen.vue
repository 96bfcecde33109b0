<!-- The staff's screen for a pod. -->
<script setup lang="ts">
import type { Devices, StationPage } from '@podbay/station/browser';

defineProps<{ station: StationPage; devices: Devices }>();
</script>

<template><dialog aria-label="Set-up" /></template>
