<!-- A pod's screens in turn: idle, the briefing, practice or the mission, and results. -->
<script setup lang="ts">
import type { Orders } from '@podbay/formats';
import { BroadcastViewer, NoPicture, useAiring } from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import { runFrames, type Devices, type StationPage } from '@podbay/station/browser';
import { computed, ref, watch } from 'vue';
import BriefingLayout from './between/BriefingLayout.vue';
import HelpCall from './between/HelpCall.vue';
import PilotBriefing from './between/PilotBriefing.vue';
import PodIdle from './between/PodIdle.vue';
import ResultsScreen from './between/ResultsScreen.vue';
import { useResultsTime } from './between/use-results-time';
import CockpitNotices from './CockpitNotices.vue';
import CockpitView from './CockpitView.vue';
import SoloBanner from './solo/SoloBanner.vue';
import { useSituation } from './use-situation';

const { station, orders } = defineProps<{
  station: StationPage;
  devices: Devices;
  orders: Orders;
}>();

const { feed, missionFeed, solo } = station;
const seat = computed(() => feed.value?.mission.seats[feed.value.seat ?? -1]);
const situation = useSituation(station);
const fault = ref<string | null>(null);
const readyMissionId = ref<number | null>(null);

/** The console's orders say nothing about a solo flight. */
const assignment = computed(() => (solo.value ? null : orders.assignment));
/** The room's come first. The console's follow, outlast a reload, and have any corrections. */
const scores = computed(() =>
  solo.value === 'practice' ? null : (assignment.value?.scores ?? situation.value?.final ?? null),
);
const areResultsOver = useResultsTime(
  () => (orders.assignment?.scores ? orders.assignment.missionId : null),
  () => orders.next !== null,
);
/** Nothing but the cockpit comes between practice and the countdown, or before a solo flight. */
const isLaunched = computed(() => {
  const isUnderWay = assignment.value?.state === 'running' || solo.value !== null;
  return isUnderWay || (situation.value?.phase ?? 'waiting') !== 'waiting';
});
/** A pilot who is out of lives is shown the live cam. So is a pod with no seat, until it has become one. */
const isWatching = computed(
  () => feed.value?.seat === null || situation.value?.pilot?.death?.returnSeconds === null,
);
/** With no delay, since the pod's results do not wait, and the other pilots are within earshot. */
const airing = useAiring(
  () => (isWatching.value ? feed.value : null),
  () => ({ director: orders.broadcast.director, delaySeconds: 0 }),
);

watch(fault, () => station.reportScreen({ fault: fault.value }));

/** Readiness speaks of the console's mission, even when the scene that was built is practice's. */
function reportBuilt(): void {
  readyMissionId.value = missionFeed.value?.missionId ?? null;
  station.reportScreen({ missionId: readyMissionId.value });
}
</script>

<template>
  <BroadcastViewer
    v-if="isWatching"
    :broadcast="airing"
    airing="live"
    :bare="!isLaunched || scores !== null"
    :run-frames="(canvas, draw) => runFrames(station, canvas, draw)"
    @built="reportBuilt"
    @fault="fault = $event"
  />
  <CockpitView
    v-else
    :station
    :devices
    :bare="scores !== null"
    @built="reportBuilt"
    @fault="fault = $event"
  />

  <PodIdle v-if="!solo && areResultsOver" :station :orders />
  <ResultsScreen v-else-if="feed && scores" :station :devices :orders :feed :scores />
  <StationBackdrop v-else-if="fault" :station="orders.station">
    <NoPicture :fault />
  </StationBackdrop>
  <PodIdle v-else-if="!feed" :station :orders />
  <StationBackdrop v-else-if="!isLaunched" :station="orders.station" sheer>
    <PilotBriefing
      v-if="seat && assignment"
      :key="feed.missionId"
      :station
      :devices
      :assignment
      :mission="feed.mission"
      :seat
      :is-ready="readyMissionId === feed.missionId"
    />
    <BriefingLayout v-else :mission="feed.mission" />
  </StationBackdrop>
  <CockpitNotices
    v-else-if="seat && situation?.pilot && !isWatching"
    :situation
    :pilot="situation.pilot"
    :seat
    :pilots="feed.mission.seats.length"
    :devices
    :held-by-operator="assignment?.heldByOperator ?? false"
  />
  <SoloBanner v-if="solo && !scores" :station />
  <HelpCall :station :devices :in-cockpit="isLaunched && !scores && !fault" />
</template>
