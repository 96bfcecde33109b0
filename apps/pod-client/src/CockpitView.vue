<!-- The pilot's view on a page: the scene, and the instruments over it. A click gives it the mouse. -->
<script setup lang="ts">
import { useShowing } from '@podbay/render';
import { runFrames, type StationPage } from '@podbay/station/browser';
import { watch } from 'vue';
import { PilotView } from './pilot-view';

const { station, bare } = defineProps<{ station: StationPage; bare: boolean }>();
const emit = defineEmits<{ built: []; fault: [message: string | null] }>();

useShowing({
  create: (scene, gauges) => new PilotView(scene, gauges),
  subject: () => station.feed.value,
  runFrames: (canvas, draw) => runFrames(station, canvas, draw),
  draw: (view) => view.draw(bare),
  onBuilt: () => emit('built'),
  onFault: (message) => emit('fault', message),
});
// An abort takes the feed away, and leaves the view as bare as it was.
watch([() => bare, station.feed], () => document.exitPointerLock());

function takeMouse({ target }: MouseEvent): void {
  // A browser refuses for a moment after Escape, and the next click asks again.
  (target as HTMLElement).requestPointerLock().catch(() => undefined);
}
</script>

<template>
  <section aria-label="Cockpit" @contextmenu.prevent>
    <canvas ref="scene" aria-hidden="true" />
    <canvas ref="overlay" aria-hidden="true" @click="takeMouse" />
  </section>
</template>

<style scoped>
section,
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
