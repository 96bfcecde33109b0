<!-- A station's page in a frame. Hidden, it has no size, so it draws nothing and keeps flying. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';

const { shown } = defineProps<{ src: string; title: string; shown: boolean }>();
const emit = defineEmits<{ key: [event: KeyboardEvent] }>();

const frame = useTemplateRef('frame');

function takeFocus(): void {
  if (shown) frame.value?.contentWindow?.focus();
}

// Each page that the frame loads has a window of its own, and its keys never reach ours.
function onLoad(): void {
  frame.value?.contentWindow?.addEventListener('keydown', (event) => emit('key', event), true);
  takeFocus();
}

watch(
  () => shown,
  () => {
    // A cockpit that kept the mouse while hidden would leave the operator without a pointer.
    frame.value?.contentDocument?.exitPointerLock();
    takeFocus();
  },
  { flush: 'post' },
);

defineExpose({ takeFocus });
</script>

<template>
  <iframe
    v-show="shown"
    ref="frame"
    :src="src"
    :title="title"
    allow="gamepad; fullscreen; autoplay"
    @load="onLoad"
  />
</template>

<style scoped>
iframe {
  width: 100%;
  height: 100%;
  border: 0;
  outline: none;
}
</style>
