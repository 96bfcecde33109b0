<!-- The pilot's view on a page: the scene, and the instruments over it. A click gives it the mouse. -->
<script setup lang="ts">
import { runFrames, type StationPage } from '@podbay/station/browser';
import { onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { PilotView } from './pilot-view';

const { station, bare } = defineProps<{ station: StationPage; bare: boolean }>();
const emit = defineEmits<{ built: []; fault: [message: string] }>();

const scene = useTemplateRef('scene');
const gauges = useTemplateRef('gauges');
const view = shallowRef<PilotView | null>(null);

onMounted(() => {
  if (!scene.value || !gauges.value) return;
  try {
    view.value = new PilotView(scene.value, gauges.value);
  } catch (error) {
    emit('fault', (error as Error).message);
  }
});
onBeforeUnmount(() => view.value?.dispose());

watch([view, station.feed], async ([shownBy, feed], _, onCleanup) => {
  if (!shownBy || !feed || !scene.value) return;
  onCleanup(runFrames(station, scene.value, () => shownBy.draw(bare)));
  await shownBy.show(feed);
  if (feed === station.feed.value) emit('built');
});
// An abort takes the feed away, and leaves the view as bare as it was.
watch([() => bare, station.feed], () => document.exitPointerLock());

function takeMouse(): void {
  // A browser refuses for a moment after Escape, and the next click asks again.
  gauges.value?.requestPointerLock().catch(() => undefined);
}
</script>

<template>
  <section aria-label="Cockpit" @contextmenu.prevent>
    <canvas ref="scene" aria-hidden="true" />
    <canvas ref="gauges" aria-hidden="true" @click="takeMouse" />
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
