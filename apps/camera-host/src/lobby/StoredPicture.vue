<!-- A reel of highlights or a fly-over, and who flies next. One viewer shows them all in turn. -->
<script setup lang="ts">
import type { Highlight, Lobby, Orders, ReelListing } from '@podbay/formats';
import { BroadcastViewer, HighlightCaption, NextUp, NoPicture } from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import { runFrames, type StationPage } from '@podbay/station/browser';
import { computed, ref, shallowRef, watch } from 'vue';
import CornerTag from './CornerTag.vue';
import type { Footage } from './footage';
import type { MapTour } from './map-tour';
import { Showreel } from './showreel';
import { titleOf } from './titles';
import TourCaption from './TourCaption.vue';
import type { Feature } from './what-is-on';

const { station, feature, footage, lobby } = defineProps<{
  station: StationPage;
  orders: Orders;
  feature: Feature & { kind: 'reel' | 'fly-over' };
  footage: Footage;
  lobby: Lobby;
  hasJoinCode: boolean;
}>();
const emit = defineEmits<{ shown: []; over: [] }>();

/** So that a run of things that cannot be played is not tried flat out. */
const AFTER_FAILURE_MS = 2000;

const playing = shallowRef<Showreel | MapTour | null>(null);
const highlight = shallowRef<Highlight | null>(null);
const mission = computed(() => playing.value?.world.mission);
const hasFailed = ref(false);
/** Why this screen can draw nothing at all. */
const fault = ref<string | null>(null);

watch(
  () => feature,
  async (wanted, _, onCleanup) => {
    const interest = new AbortController();
    const { signal } = interest;
    onCleanup(() => interest.abort());
    [playing.value, highlight.value, hasFailed.value] = [null, null, false];
    if (fault.value) return emit('shown');
    try {
      playing.value = await (wanted.kind === 'reel'
        ? footage.showreel(wanted.reel, signal)
        : footage.tour(signal));
    } catch {
      if (!signal.aborted) hasFailed.value = true;
    }
  },
  { immediate: true, flush: 'post' },
);

watch(hasFailed, (failed, _, onCleanup) => {
  if (!failed) return;
  const timer = setTimeout(() => emit('over'), AFTER_FAILURE_MS);
  onCleanup(() => clearTimeout(timer));
});

function onDrawn(): void {
  highlight.value = playing.value instanceof Showreel ? playing.value.highlight : null;
  if (playing.value?.isOver) emit('over');
  else if (playing.value) emit('shown');
}

/** A fault in one scene only skips it. One with no scene to blame is the screen's own. */
function onFault(message: string | null): void {
  if (message === null) return;
  if (playing.value) return void (hasFailed.value = true);
  station.reportScreen({ fault: (fault.value = message) });
  emit('shown');
}

function flownAt({ endedAt, isToday }: ReelListing): string {
  const style = isToday
    ? ({ timeStyle: 'short' } as const)
    : ({ day: 'numeric', month: 'long' } as const);
  return new Date(endedAt).toLocaleString('en-GB', { ...style, timeZone: lobby.timeZone });
}
</script>

<template>
  <BroadcastViewer
    :broadcast="playing"
    airing="replay"
    bare
    :operator="playing ?? undefined"
    :run-frames="(canvas, draw) => runFrames(station, canvas, draw)"
    @drawn="onDrawn"
    @fault="onFault"
  />
  <StationBackdrop v-if="fault" :station="orders.station"><NoPicture :fault /></StationBackdrop>
  <template v-else-if="mission">
    <CornerTag v-if="feature.kind === 'reel'" :words="titleOf(feature)" />
    <CornerTag v-else :words="orders.station.venueName" :detail="mission.map.title" />
  </template>
  <footer v-if="mission && !fault">
    <TourCaption v-if="feature.kind === 'fly-over'" :has-join-code />
    <HighlightCaption
      v-else-if="highlight"
      :key="highlight.tick"
      :highlight
      :detail="`${flownAt(feature.reel)} · ${mission.map.title}`"
      :color="mission.seats[highlight.seat]?.teamColor"
    />
    <NextUp v-if="lobby.next.length > 0" class="next" :next="lobby.next" />
  </footer>
</template>

<style scoped>
footer {
  position: absolute;
  inset: auto 2em 1.8em;
  display: flex;
  gap: 1.5em;
  align-items: end;
}

.next {
  flex: none;
  margin-left: auto;
}
</style>
