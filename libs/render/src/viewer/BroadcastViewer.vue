<!-- The viewer on a page: its two canvases, the overlay's words, and the keys for the camera's height. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import type { Airing } from '../overlay/timing';
import { transcriptOf, type Transcript } from '../overlay/transcript';
import OverlayTranscript from './OverlayTranscript.vue';
import { useKeys } from './use-keys';
import { Viewer, type Broadcast } from './viewer';

const props = defineProps<{
  broadcast: Broadcast | null;
  airing: Airing;
  /** Leaves the overlay off. */
  bare?: boolean;
  /** Calls `draw` for each frame, and returns what stops it. */
  runFrames: (canvas: HTMLElement, draw: () => void) => () => void;
}>();
const emit = defineEmits<{
  /** Its scene is built, whether or not the page is on show. */
  built: [];
  drawn: [];
  fault: [message: string];
}>();

const scene = useTemplateRef('scene');
const overlay = useTemplateRef('overlay');
const viewer = shallowRef<Viewer | null>(null);
const transcript = shallowRef<Transcript | null>(null);

onMounted(() => {
  if (!scene.value || !overlay.value) return;
  try {
    viewer.value = new Viewer(scene.value, overlay.value, props.airing);
  } catch (error) {
    emit('fault', (error as Error).message);
  }
});
onBeforeUnmount(() => viewer.value?.dispose());

watch([viewer, () => props.broadcast], ([shownBy, broadcast], _, onCleanup) => {
  transcript.value = null;
  if (!shownBy || !broadcast || !scene.value) return;
  shownBy.show(broadcast);
  emit('built');
  onCleanup(props.runFrames(scene.value, () => draw(shownBy)));
});

useKeys({ ArrowUp: () => viewer.value?.raise(1), ArrowDown: () => viewer.value?.raise(-1) });

function draw(shownBy: Viewer): void {
  shownBy.draw(props.bare);
  const words = shownBy.captions && transcriptOf(shownBy.captions);
  if (JSON.stringify(words) !== JSON.stringify(transcript.value)) transcript.value = words;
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
