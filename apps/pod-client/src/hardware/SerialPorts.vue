<!-- Chooses the serial ports of the RIO board and the sign. -->
<script setup lang="ts">
import type { Devices } from '@podbay/station/browser';

defineProps<{ devices: Devices }>();
</script>

<template><section /></template>
