<!-- The lobby's screen through a mission: idle, the line-up, the live picture, and the result. -->
<script setup lang="ts">
import type { Orders, ScoreRow } from '@podbay/formats';
import {
  BroadcastViewer,
  IdleCard,
  KeyGuide,
  MissionBilling,
  MissionResult,
  NoPicture,
  useAttention,
} from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import { scoresOf } from '@podbay/sim';
import { runFrames, type StationPage } from '@podbay/station/browser';
import { computed, ref, shallowRef, watch } from 'vue';
import LineUp from './LineUp.vue';

const { station, orders } = defineProps<{ station: StationPage; orders: Orders }>();

const feed = computed(() => station.feed.value);
const attended = useAttention();
const fault = ref<string | null>(null);
const final = shallowRef<ScoreRow[] | null>(null);

/** The room's come first. The console's follow, outlast a reload, and have any corrections. */
const scores = computed(() => orders.assignment?.scores ?? final.value);
const launched = computed(() => !['loading', 'ready'].includes(orders.assignment?.state ?? ''));

watch(feed, () => (final.value = null));
watch(fault, () => station.reportScreen({ fault: fault.value }));

function lookForFinal(): void {
  const world = feed.value?.world;
  if (world?.latest('final')) final.value ??= scoresOf(world);
}
</script>

<template>
  <BroadcastViewer
    :broadcast="feed"
    airing="live"
    :bare="!launched || scores !== null"
    :run-frames="(canvas, draw) => runFrames(station, canvas, draw)"
    @built="station.reportScreen({ missionId: feed?.missionId ?? null })"
    @drawn="lookForFinal"
    @fault="fault = $event"
  />
  <StationBackdrop v-if="feed && scores" :station="orders.station" sheer>
    <MissionResult :scores :seats="feed.mission.seats" :is-void="orders.assignment?.isVoid" />
    <template #footer><MissionBilling :mission="feed.mission" /></template>
  </StationBackdrop>
  <StationBackdrop v-else-if="fault" :station="orders.station">
    <NoPicture :fault />
  </StationBackdrop>
  <StationBackdrop v-else-if="!feed" :station="orders.station">
    <IdleCard title="Live cam">The next mission will be shown here as it is flown.</IdleCard>
  </StationBackdrop>
  <StationBackdrop v-else-if="!launched" :station="orders.station" sheer>
    <LineUp :mission="feed.mission" />
    <template #footer><MissionBilling :mission="feed.mission" /></template>
  </StationBackdrop>
  <KeyGuide v-else-if="attended" />
</template>
