<!-- A reel on a page: its two canvases, its sound, and its words for a screen reader. -->
<script setup lang="ts">
import { toSeconds, type Reel } from '@podbay/sim';
import { computed, ref, watch } from 'vue';
import { isSame } from '../overlay/same';
import type { RunFrames } from '../viewer/run-frames';
import { useShowing } from '../viewer/use-showing';
import { narrationOf } from './narration';
import { ReelViewer } from './reel-viewer';

const props = defineProps<{
  reel: Reel;
  /** It counts the reel's own ticks. */
  clock: { read(): { tick: number; speed: number; paused: boolean } };
  runFrames: RunFrames;
}>();
const emit = defineEmits<{ built: []; drawn: []; fault: [message: string | null] }>();

const narration = ref('');
/** All that the last frame depended on. While that holds, as in a pause, it is left. */
let drawn: unknown = null;

/** A reel that is cut again from the same spool keeps its scene and its sound. */
const playback = computed(() => props.reel.playback);
const showing = useShowing({
  create(scene, overlay) {
    const viewer = new ReelViewer(scene, overlay);
    const life = new AbortController();
    scene.addEventListener('webglcontextrestored', () => (drawn = null), { signal: life.signal });
    return {
      async show() {
        await viewer.show(props.reel);
        drawn = null;
      },
      draw() {
        const { reel, clock } = props;
        const seconds = toSeconds(clock.read().tick);
        const frame = [seconds, overlay.clientWidth, overlay.clientHeight, devicePixelRatio];
        if (!isSame(frame, drawn)) viewer.draw(seconds);
        drawn = frame;
        narration.value = narrationOf(reel.playback.mission, reel.at(seconds).segment);
      },
      hear() {
        const { tick, speed, paused } = props.clock.read();
        const hearing = paused || tick >= props.reel.ticks ? null : viewer.hear(toSeconds(tick));
        return hearing && { ...hearing, speed: hearing.speed * speed };
      },
      dispose() {
        life.abort();
        viewer.dispose();
      },
    };
  },
  subject: () => playback.value,
  runFrames: (canvas, frame) => props.runFrames(canvas, frame),
  draw(shown) {
    shown.draw();
    emit('drawn');
  },
  onBuilt: () => emit('built'),
  onFault: (message) => emit('fault', message),
});

watch(
  () => props.reel,
  (reel, before) => reel.playback === before.playback && showing.value?.show(),
);
</script>

<template>
  <section class="reel" aria-label="Reel">
    <canvas ref="scene" aria-hidden="true" />
    <canvas ref="overlay">
      <p role="status">{{ narration }}</p>
    </canvas>
  </section>
</template>

<style scoped>
.reel,
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
