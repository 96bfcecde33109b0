<!-- Another bay's mission, as a spectator has it, with the name of that bay. -->
<script setup lang="ts">
import type { FlyingBay } from '@podbay/formats';
import { Programme } from '@podbay/render';
import { runFrames, tuneIn, type StationPage } from '@podbay/station/browser';
import { watch } from 'vue';
import CornerTag from './CornerTag.vue';
import { titleOf } from './titles';

const { station, bay } = defineProps<{ station: StationPage; bay: FlyingBay }>();
const emit = defineEmits<{ shown: []; over: [] }>();

const TUNING_MS = 10_000;

const { feed, settings, scores, isVoid } = tuneIn({
  url: location.origin,
  authorization: station.authorization,
  missionId: bay.missionId,
});

// It has no feed when the console will not give one, and after an abort.
watch(
  feed,
  (current, before, onCleanup) => {
    if (current) return;
    if (before) return emit('over');
    const timer = setTimeout(() => emit('over'), TUNING_MS);
    onCleanup(() => clearTimeout(timer));
  },
  { immediate: true },
);

function report(fault: string | null): void {
  station.reportScreen({ fault });
  if (fault) emit('shown');
}
</script>

<template>
  <Programme
    :feed
    :settings
    :scores
    :is-void
    :run-frames="(canvas, draw) => runFrames(station, canvas, draw)"
    @drawn="emit('shown')"
    @fault="report"
  />
  <CornerTag class="below" :words="titleOf({ kind: 'bay', bay })" />
</template>

<style scoped>
/* Under the overlay's panels, in a corner that the podium also leaves free. */
.tag.below {
  inset: auto 2em 0.7em auto;
}
</style>
