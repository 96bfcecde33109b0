<!-- The live cam's station: the mission of its latest egg, and the lobby's programme between missions. -->
<script setup lang="ts">
import { AssetSupply, CameraShip, StationSound } from '@podbay/render';
import { StationShell } from '@podbay/render/screens';
import { connectHardware, readDevices, type StationPage } from '@podbay/station/browser';
import SidePanel from './board/SidePanel.vue';
import LiveCam from './LiveCam.vue';
import LobbyScreen from './lobby/LobbyScreen.vue';

const { station } = defineProps<{ station: StationPage }>();

const devices = readDevices(station);
connectHardware(station, devices);
</script>

<template>
  <StationShell v-slot="{ orders }" :status="station.status.value">
    <StationSound @state="station.reportScreen({ audio: $event })">
      <SidePanel v-slot="{ hasQueue, hasJoinCode }">
        <CameraShip v-slot="{ operator, isClear }" :station :devices>
          <AssetSupply :loader="station.assets"
            ><LobbyScreen :station :orders :has-queue :has-join-code>
              <LiveCam :station :orders :operator :clear="isClear" /> </LobbyScreen
          ></AssetSupply>
        </CameraShip>
      </SidePanel>
    </StationSound>
  </StationShell>
</template>
