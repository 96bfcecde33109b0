<!-- The lobby's screen through a mission of its own: the programme, and what it tells the console. -->
<script setup lang="ts">
import type { Orders } from '@podbay/formats';
import { Programme, type CameraOperator } from '@podbay/render';
import { runFrames, type StationPage } from '@podbay/station/browser';
import { computed } from 'vue';

const { station, orders } = defineProps<{
  station: StationPage;
  orders: Orders;
  operator: CameraOperator;
  /** Leaves the line-up off. */
  clear: boolean;
}>();

const feed = computed(() => station.feed.value);
/** For a moment, the orders can be about the mission before the feed's or after it. */
const assignment = computed(() =>
  orders.assignment?.missionId === feed.value?.missionId ? orders.assignment : null,
);
</script>

<template>
  <Programme
    :feed
    :settings="orders.broadcast"
    :scores="assignment?.scores"
    :is-void="assignment?.isVoid"
    :station="orders.station"
    :operator
    :clear
    :run-frames="(canvas, draw) => runFrames(station, canvas, draw)"
    @built="station.reportScreen({ missionId: feed?.missionId ?? null })"
    @fault="station.reportScreen({ fault: $event })"
    @delay="station.reportScreen({ delaySeconds: $event })"
  />
</template>
