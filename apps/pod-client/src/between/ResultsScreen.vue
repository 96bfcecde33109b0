<!-- A flight's results, with who has the pod next or, after a solo flight, the way back. -->
<script setup lang="ts">
import type { Orders, ScoreRow } from '@podbay/formats';
import { MissionBilling } from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import type { Devices, LiveFeed, StationPage } from '@podbay/station/browser';
import NextPilot from './NextPilot.vue';
import PilotResults from './PilotResults.vue';
import SoloExit from './SoloExit.vue';

defineProps<{
  station: StationPage;
  devices: Devices;
  orders: Orders;
  feed: LiveFeed;
  scores: readonly ScoreRow[];
}>();
</script>

<template>
  <StationBackdrop :station="orders.station" sheer>
    <PilotResults
      :scores
      :seats="feed.mission.seats"
      :callsign="feed.mission.seats[feed.seat ?? -1]?.callsign"
      :is-void="!station.solo.value && orders.assignment?.isVoid"
    />
    <SoloExit v-if="station.solo.value" :station :devices />
    <NextPilot v-else-if="orders.next" :next="orders.next" />
    <template #footer><MissionBilling :mission="feed.mission" /></template>
  </StationBackdrop>
</template>
