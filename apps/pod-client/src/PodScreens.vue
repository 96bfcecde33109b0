<!-- A pod through a mission: waiting, briefing, the cockpit, and results. -->
<script setup lang="ts">
import type { Orders } from '@podbay/formats';
import { BroadcastViewer, MissionBilling, NoPicture } from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import { promptOf, type Prompt } from '@podbay/sim';
import { runFrames, type Devices, type StationPage } from '@podbay/station/browser';
import { computed, ref, shallowRef, watch } from 'vue';
import CockpitNotices from './CockpitNotices.vue';
import CockpitView from './CockpitView.vue';
import HelpCall from './HelpCall.vue';
import MissionBriefing from './MissionBriefing.vue';
import PilotResults from './PilotResults.vue';
import PodIdle from './PodIdle.vue';
import { situationOf, type Situation } from './situation';

const { station, orders } = defineProps<{
  station: StationPage;
  devices: Devices;
  orders: Orders;
}>();

const feed = computed(() => station.feed.value);
const seat = computed(() => feed.value?.mission.seats[feed.value.seat ?? -1]);
const situation = shallowRef<Situation | null>(null);
const fault = ref<string | null>(null);

/** The room's come first. The console's follow, outlast a reload, and have any corrections. */
const scores = computed(() => orders.assignment?.scores ?? situation.value?.final ?? null);
const isLaunched = computed(() => (situation.value?.phase ?? 'waiting') !== 'waiting');
/** A camera ship, and a pilot who is out of lives, are shown the live cam. */
const isWatching = computed(
  () => feed.value?.seat === null || situation.value?.pilot?.death?.returnSeconds === null,
);

let prompt: Prompt | null = null;

station.onTick(() => {
  if (feed.value && seat.value) {
    const { world, instruments } = feed.value;
    const [{ tick }, attributes] = [feed.value.now(), instruments?.attributes ?? null];
    prompt = promptOf(prompt, { world, seat: seat.value.index, tick, attributes });
  }
  const latest = feed.value && situationOf(feed.value, prompt);
  if (JSON.stringify(latest) !== JSON.stringify(situation.value)) situation.value = latest;
});
// An amended egg brings another feed of the same mission, and the cockpit stays up through it.
watch(
  () => feed.value?.missionId,
  () => (situation.value = prompt = null),
  { flush: 'sync' },
);
watch(fault, () => station.reportScreen({ fault: fault.value }));

function reportBuilt(): void {
  station.reportScreen({ missionId: feed.value?.missionId ?? null });
}
</script>

<template>
  <BroadcastViewer
    v-if="isWatching"
    :broadcast="feed"
    airing="live"
    :bare="!isLaunched || scores !== null"
    :run-frames="(canvas, draw) => runFrames(station, canvas, draw)"
    @built="reportBuilt"
    @fault="fault = $event"
  />
  <CockpitView
    v-else
    :station
    :bare="scores !== null"
    @built="reportBuilt"
    @fault="fault = $event"
  />

  <StationBackdrop v-if="feed && scores" :station="orders.station" sheer>
    <PilotResults
      :scores
      :seats="feed.mission.seats"
      :callsign="seat?.callsign"
      :is-void="orders.assignment?.isVoid"
    />
    <template #footer><MissionBilling :mission="feed.mission" /></template>
  </StationBackdrop>
  <StationBackdrop v-else-if="fault" :station="orders.station">
    <NoPicture :fault />
  </StationBackdrop>
  <StationBackdrop v-else-if="!feed" :station="orders.station">
    <PodIdle :orders />
  </StationBackdrop>
  <StationBackdrop v-else-if="!situation || !isLaunched" :station="orders.station" sheer>
    <MissionBriefing :mission="feed.mission" :seat :has-gamepad="devices.hasGamepad.value" />
    <template #footer><p role="status" class="eyebrow">Waiting for launch</p></template>
  </StationBackdrop>
  <CockpitNotices
    v-else-if="seat && situation.pilot && !isWatching"
    :situation
    :pilot="situation.pilot"
    :seat
    :pilots="feed.mission.seats.length"
    :devices
    :held-by-operator="orders.assignment?.heldByOperator ?? false"
  />
  <HelpCall :station :in-cockpit="isLaunched && !scores && !fault" />
</template>
