<!-- The viewer on a page: its two canvases, the overlay's words, and the keys for the camera's height. -->
<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { isSame } from '../overlay/same';
import type { Airing } from '../overlay/timing';
import { transcriptOf, type Transcript } from '../overlay/transcript';
import OverlayTranscript from './OverlayTranscript.vue';
import { useKeys } from './use-keys';
import { useShowing, type RunFrames } from './use-showing';
import { Viewer, type Broadcast } from './viewer';

const props = defineProps<{
  broadcast: Broadcast | null;
  airing: Airing;
  /** Leaves the overlay off. */
  bare?: boolean;
  runFrames: RunFrames;
}>();
const emit = defineEmits<{
  /** Its scene is built, whether or not the page is on show. */
  built: [];
  drawn: [];
  fault: [message: string | null];
}>();

/** Live, it is written as often as the overlay's figures are. A replay's keeps up with every seek. */
const LIVE_TRANSCRIPT_MS = 100;

let transcribedAtMs = -Infinity;
const transcript = shallowRef<Transcript | null>(null);
const viewer = useShowing({
  create: (scene, overlay) => new Viewer(scene, overlay, props.airing),
  subject: () => props.broadcast,
  runFrames: (canvas, frame) => props.runFrames(canvas, frame),
  draw,
  onBuilt: () => emit('built'),
  onFault: (message) => emit('fault', message),
});

watch(
  () => props.broadcast,
  () => (transcript.value = null),
);
useKeys({ ArrowUp: () => viewer.value?.raise(1), ArrowDown: () => viewer.value?.raise(-1) });

function draw(shownBy: Viewer): void {
  shownBy.draw(props.bare);
  const nowMs = performance.now();
  if (props.airing === 'replay' || nowMs - transcribedAtMs >= LIVE_TRANSCRIPT_MS) {
    const words = shownBy.captions && transcriptOf(shownBy.captions);
    if (!isSame(words, transcript.value)) transcript.value = words;
    transcribedAtMs = nowMs;
  }
  emit('drawn');
}
</script>

<template>
  <section class="viewer" :aria-label="airing === 'live' ? 'Live cam' : 'Replay'">
    <canvas ref="scene" aria-hidden="true" />
    <canvas ref="overlay"><OverlayTranscript v-if="transcript" :transcript /></canvas>
  </section>
</template>

<style scoped>
.viewer,
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
