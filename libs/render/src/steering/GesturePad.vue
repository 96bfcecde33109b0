<!-- A clear sheet over the picture, which takes fingers and the mouse away from the page. -->
<script setup lang="ts">
import { Gestures, type GestureListener } from './gestures';

const { listener } = defineProps<{ listener: GestureListener }>();

const gestures = new Gestures(listener);

function press(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  gestures.press(event);
}
</script>

<template>
  <div
    class="pad"
    @pointerdown="press"
    @pointermove="gestures.move($event)"
    @pointerup="gestures.release($event)"
    @pointercancel="gestures.cancel($event)"
    @wheel.prevent="gestures.wheel($event)"
    @contextmenu.prevent
  />
</template>

<style scoped>
.pad {
  position: absolute;
  inset: 0;
  touch-action: none;
}
</style>
