<!-- Free flight by mouse and touch, and a hint of how, which goes once the camera has been moved. -->
<script setup lang="ts">
import { flightGestures, GesturePad, type ReviewOperator, type Size } from '@podbay/render';
import { ref } from 'vue';

const { operator, size } = defineProps<{ operator: ReviewOperator; size: Size }>();

const isTouch = matchMedia('(pointer: coarse)').matches;
const listener = flightGestures(
  () => operator.freeCamera,
  () => size.height,
);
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
