<!-- The viewer on a page: its two canvases, the overlay's words, and the keys for the camera's height. -->
<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { isSame } from '../overlay/same';
import type { Timeliness } from '../overlay/timing';
import { transcriptOf, type Transcript } from '../overlay/transcript';
import type { Broadcast, CameraOperator, Shown } from './broadcast';
import { HeightKeys } from './height-keys';
import OverlayTranscript from './OverlayTranscript.vue';
import { useKeys } from './use-keys';
import type { RunFrames } from './run-frames';
import { useShowing } from './use-showing';
import { Viewer } from './viewer';

const props = defineProps<{
  broadcast: Broadcast | null;
  airing: Timeliness;
  /** Leaves the overlay off. */
  bare?: boolean;
  /** The overlay's form for a phone. */
  compact?: boolean;
  /** One that is there from the start has the arrow keys too. */
  operator?: CameraOperator | undefined;
  runFrames: RunFrames;
}>();
const emit = defineEmits<{
  /** Its scene is built, whether or not the page is on show. */
  built: [];
  drawn: [shown: Shown];
  fault: [message: string | null];
}>();

/** Live, it is written as often as the overlay's figures are. A replay's keeps up with every seek. */
const LIVE_TRANSCRIPT_MS = 100;

let transcribedAtMs = -Infinity;
const transcript = shallowRef<Transcript | null>(null);
const heightKeys = new HeightKeys();

useShowing({
  create: (scene, overlay) =>
    new Viewer(scene, overlay, () => {
      const { airing, operator = heightKeys, bare, compact } = props;
      return { timeliness: airing, operator, bare, compact };
    }),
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
if (!props.operator)
  useKeys({ ArrowUp: () => heightKeys.raise(1), ArrowDown: () => heightKeys.raise(-1) });

function draw(shownBy: Viewer): void {
  const shown = shownBy.draw();
  const nowMs = performance.now();
  if (props.airing === 'replay' || nowMs - transcribedAtMs >= LIVE_TRANSCRIPT_MS) {
    const words = shownBy.captions && transcriptOf(shownBy.captions);
    if (!isSame(words, transcript.value)) transcript.value = words;
    transcribedAtMs = nowMs;
  }
  if (shown) emit('drawn', shown);
}
</script>

<template>
  <section class="viewer" :aria-label="airing === 'live' ? 'Live cam' : 'Replay'">
    <canvas ref="scene" aria-hidden="true" />
    <!-- Between the scene and the overlay. -->
    <slot />
    <canvas ref="overlay" class="overlay"
      ><OverlayTranscript v-if="transcript" :transcript
    /></canvas>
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

.overlay {
  pointer-events: none;
}
</style>
