<!-- A replay's picture in any of its six views. They share one scene, so a change of view is a cut. -->
<script setup lang="ts">
import { itemAt } from '@podbay/formats';
import {
  BroadcastViewer,
  cockpitLayoutOf,
  isSame,
  ReviewOperator,
  useHelm,
  useKeys,
  type ReviewView,
  type RunFrames,
  type Shown,
  type Size,
} from '@podbay/render';
import { displaysOf } from '@podbay/sim';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import type { Replay } from '../replay';
import FreeFlight from './FreeFlight.vue';
import { HELM_KEYS } from './helm';
import ReplayCockpit from './ReplayCockpit.vue';
import TacticalMap from './TacticalMap.vue';

const { replay, view, compact, bare } = defineProps<{
  replay: Replay;
  view: ReviewView;
  runFrames: RunFrames;
  /** For a phone. */
  compact?: boolean;
  /** Leaves the overlay off. */
  bare?: boolean;
}>();
const emit = defineEmits<{
  drawn: [];
  fault: [message: string | null];
  /** A mech has been tapped on the map. */
  pick: [seat: number];
}>();

/** A phone's cockpit has no displays, which would be too small to read, and a larger HUD. */
const COMPACT_COCKPIT: Size = { width: 800, height: 440 };

const size = shallowRef<Size>({ width: 1, height: 1 });
const isInside = ref(false);
/** Counts the replays, since nothing of one is any use to the next. */
const showing = ref(0);
const seat = computed(() => itemAt(replay.playback.mission.seats, view.seat));
const layout = computed(() =>
  compact
    ? cockpitLayoutOf(size.value, [], COMPACT_COCKPIT)
    : cockpitLayoutOf(size.value, displaysOf(seat.value)),
);
const helm = useHelm(() => HELM_KEYS[view.kind] ?? []);
const wishes = { view: () => view, layout: () => layout.value, helm, now: () => performance.now() };
const operator = shallowRef(new ReviewOperator(wishes));
const cockpit = useTemplateRef<InstanceType<typeof ReplayCockpit>>('cockpit');
const map = useTemplateRef<InstanceType<typeof TacticalMap>>('map');

watch(
  () => replay,
  () => {
    operator.value = new ReviewOperator(wishes);
    showing.value++;
  },
);
useKeys({ ArrowUp: () => operator.value.raise(1), ArrowDown: () => operator.value.raise(-1) });

function paintOver(shown: Shown): void {
  const inside = operator.value.cockpit;
  if (!isSame(shown.size, size.value)) size.value = shown.size;
  isInside.value = inside !== null && !bare;
  if (inside) cockpit.value?.paint(shown, inside);
  if (view.kind === 'map') map.value?.paint(shown);
  emit('drawn');
}
</script>

<template>
  <BroadcastViewer
    :broadcast="replay"
    airing="replay"
    :bare="bare || (compact && view.kind === 'map')"
    :compact
    :operator
    :run-frames
    :data-view="view.kind"
    @drawn="paintOver"
    @fault="emit('fault', $event)"
  >
    <ReplayCockpit v-if="view.kind === 'cockpit'" v-show="isInside" ref="cockpit" :seat :layout />
    <FreeFlight v-if="view.kind === 'free'" :operator :size />
    <TacticalMap
      ref="map"
      :key="showing"
      :playback="replay.playback"
      :seat="view.seat"
      :is-on="view.kind === 'map'"
      :has-overlay="!compact"
      :helm
      @pick="emit('pick', $event)"
    />
  </BroadcastViewer>
</template>
