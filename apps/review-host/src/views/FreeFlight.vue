<!-- Free flight by mouse and touch, and a hint of how, which goes once the camera has been moved. -->
<script setup lang="ts">
import type { ReviewOperator, Size } from '@podbay/render';
import { ref } from 'vue';
import GesturePad from './GesturePad.vue';
import type { GestureListener } from './gestures';

const { operator, size } = defineProps<{ operator: ReviewOperator; size: Size }>();

/** For a slide across the picture's whole height, and for a pinch to twice the size. */
const METRES = { slide: 90, pinch: 60 };

const isTouch = matchMedia('(pointer: coarse)').matches;
const listener: GestureListener = {
  drag: ({ x, y }) => operator.freeCamera?.drag(x / size.height, y / size.height),
  slide: ({ x, y }) =>
    operator.freeCamera?.shove({
      right: (-x / size.height) * METRES.slide,
      up: (y / size.height) * METRES.slide,
    }),
  zoom: (factor) => operator.freeCamera?.shove({ forward: Math.log2(factor) * METRES.pinch }),
};
const isTried = ref(false);
</script>

<template>
  <GesturePad class="flight" :listener @pointerdown="isTried = true" />
  <p v-if="!isTried" class="hint">
    <template v-if="isTouch">Drag to look · Pinch to fly · Two fingers to slide</template>
    <template v-else>
      <kbd>W</kbd><kbd>A</kbd><kbd>S</kbd><kbd>D</kbd> fly · <kbd>R</kbd><kbd>F</kbd> rise, sink ·
      drag to look
    </template>
  </p>
</template>

<style scoped>
.flight {
  cursor: grab;

  &:active {
    cursor: grabbing;
  }
}

.hint {
  position: absolute;
  bottom: 0.8em;
  left: 50%;
  padding: 0.4em 1em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 88%);
  font-size: 0.9em;
  white-space: nowrap;
  translate: -50%;
  pointer-events: none;
  animation: leave 0.6s 8s forwards;
}

kbd + kbd {
  margin-left: 0.2em;
}

@keyframes leave {
  to {
    opacity: 0;
  }
}
</style>
