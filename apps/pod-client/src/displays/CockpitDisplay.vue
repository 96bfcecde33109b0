<!-- One of the six small displays, kept up with the pod's own mech. It scales with its width. -->
<script setup lang="ts">
import { DisplayBezel } from '@podbay/render';
import type { DisplayName } from '@podbay/sim';
import type { Devices, StationPage } from '@podbay/station/browser';
import { useTemplateRef } from 'vue';
import { useDisplay } from './use-display';

const props = defineProps<{ display: DisplayName; station: StationPage; devices: Devices }>();

const keys = useDisplay(props, useTemplateRef<HTMLCanvasElement>('glass'));
</script>

<template>
  <DisplayBezel :display :keys @press="devices.pressSoftKey({ display, key: $event })">
    <canvas ref="glass" />
  </DisplayBezel>
</template>
