<!-- A name of any length and script on one line, made to fit the width that it is given. -->
<script setup lang="ts">
import { onMounted, onScopeDispose, ref, useTemplateRef } from 'vue';
import { fitOf } from '../theme/fitting';

defineProps<{ name: string; centred?: boolean }>();

const room = useTemplateRef('room');
const line = useTemplateRef('line');
const scale = ref('none');

// The line's own width changes with its name, and again when its font arrives.
const sizes = new ResizeObserver(() => {
  if (!room.value || !line.value) return;
  const { shrink, condense } = fitOf(line.value.offsetWidth, room.value.offsetWidth);
  scale.value = shrink < 1 ? `${shrink * condense} ${shrink}` : 'none';
});
onMounted(() => [room.value, line.value].forEach((box) => box && sizes.observe(box)));
onScopeDispose(() => sizes.disconnect());
</script>

<template>
  <span ref="room" class="fitted" :class="{ centred }"
    ><bdi ref="line" :style="{ scale }">{{ name }}</bdi></span
  >
</template>

<style scoped>
/* Only a pile of accents reaches the clip. */
.fitted {
  display: flex;
  min-width: 0;
  max-width: 100%;
  overflow: clip;
  overflow-clip-margin: 0.15em;
}

bdi {
  flex: none;
  transform-origin: left;
  white-space: pre;
}

.centred {
  justify-content: safe center;
}
</style>
