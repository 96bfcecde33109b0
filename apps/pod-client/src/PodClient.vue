<!-- The pod's station, with its serial hardware and its other windows. -->
<script setup lang="ts">
import { AssetSupply, StationSound } from '@podbay/render';
import { StationShell } from '@podbay/render/screens';
import type { Devices, StationPage } from '@podbay/station/browser';
import { kioskBridge } from '@podbay/station/kiosk';
import { useHardware } from './hardware/use-hardware';
import PodScreens from './PodScreens.vue';
import SetupScreen from './setup/SetupScreen.vue';
import EggDrop from './solo/EggDrop.vue';
import { adoptWindows, openWindow, openWindows } from './windows/detached';
import DetachedWindow from './windows/DetachedWindow.vue';
import { openKioskWindows } from './windows/kiosk-windows';

const { station, devices } = defineProps<{ station: StationPage; devices: Devices }>();

useHardware(station, devices);
adoptWindows();
openKioskWindows(kioskBridge(), () => station.status.value.online, openWindow);
</script>

<template>
  <StationShell v-slot="{ orders }" :status="station.status.value">
    <StationSound @state="station.reportScreen({ audio: $event })">
      <AssetSupply :loader="station.assets"><PodScreens :station :devices :orders /></AssetSupply>
    </StationSound>
    <SetupScreen :station :devices />
    <EggDrop :station />
  </StationShell>
  <DetachedWindow
    v-for="opened in openWindows.values()"
    :key="opened.serial"
    :opened
    :station
    :devices
  />
</template>
