<!-- One whole mission on air: its line-up, its picture, and its podium once the picture has got there. -->
<script setup lang="ts">
import type { BroadcastSettings, ScoreRow, StationIdentity } from '@podbay/formats';
import { onBeforeUnmount, ref, watch } from 'vue';
import StationBackdrop from '../screens/StationBackdrop.vue';
import { LineUp, Podium } from '../show';
import { useAssets } from '../supply/use-assets';
import type { CameraOperator } from './broadcast';
import BroadcastViewer from './BroadcastViewer.vue';
import MissionBilling from './MissionBilling.vue';
import NoPicture from './NoPicture.vue';
import { useAiring, type LiveSource } from './use-airing';
import { useRunningOrder } from './use-running-order';
import type { RunFrames } from './run-frames';

const props = defineProps<{
  feed: LiveSource | null;
  settings: BroadcastSettings;
  /** The console's, which have any corrections. They are held back until the picture has ended. */
  scores?: readonly ScoreRow[] | null | undefined;
  isVoid?: boolean | undefined;
  /** Heads the cards. */
  station?: StationIdentity | undefined;
  operator?: CameraOperator | undefined;
  /** Leaves the overlay off. */
  bare?: boolean;
  /** Leaves the line-up and the podium off. */
  clear?: boolean;
  compact?: boolean;
  runFrames: RunFrames;
}>();
const emit = defineEmits<{
  built: [];
  drawn: [];
  fault: [message: string | null];
  /** How far behind its mission the picture is set to run. */
  delay: [seconds: number];
}>();

const fault = ref<string | null>(null);
const airing = useAiring(
  () => props.feed,
  () => props.settings,
);
const { isLaunched, result } = useRunningOrder(airing, () => props.scores ?? null);

// A latecomer's are fetched while the picture runs on.
useAssets(() => props.feed?.mission.assets);
watch(fault, () => emit('fault', fault.value));
watch(airing, () => emit('delay', airing.value?.settings.delaySeconds ?? 0), { immediate: true });
onBeforeUnmount(() => emit('delay', 0));
</script>

<template>
  <BroadcastViewer
    :broadcast="airing"
    airing="live"
    :bare="bare || !isLaunched || result !== null"
    :compact
    :operator
    :run-frames
    @built="emit('built')"
    @drawn="emit('drawn')"
    @fault="fault = $event"
  />
  <StationBackdrop v-if="feed && result && !clear" :station sheer>
    <Podium :scores="result" :mission="feed.mission" :is-void />
    <template #footer><MissionBilling :mission="feed.mission" /></template>
  </StationBackdrop>
  <StationBackdrop v-else-if="fault" :station><NoPicture :fault /></StationBackdrop>
  <StationBackdrop v-else-if="feed && !isLaunched && !clear" :station sheer>
    <LineUp :mission="feed.mission" />
    <template #footer><MissionBilling :mission="feed.mission" /></template>
  </StationBackdrop>
</template>
