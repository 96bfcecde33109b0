<!--
  The middle of a station's backdrop, as a stage that never scrolls. Its type is sized so that it is
  at least 64 by 32 ems, or 28 by 52 when it is taller than it is wide.
-->
<script setup lang="ts">
import { onMounted, onScopeDispose, ref, useTemplateRef } from 'vue';

const frame = useTemplateRef('frame');
const isTall = ref(false);

const sizes = new ResizeObserver(([entry]) => {
  if (entry) isTall.value = entry.contentRect.height > entry.contentRect.width;
});
onMounted(() => frame.value && sizes.observe(frame.value));
onScopeDispose(() => sizes.disconnect());
</script>

<template>
  <div ref="frame" class="frame">
    <div class="card" :class="{ tall: isTall }"><slot :is-tall /></div>
  </div>
</template>

<style scoped>
.frame {
  position: absolute;
  inset: 3.8em 2em 3.4em;
  container-type: size;
}

.card {
  display: flex;
  flex-direction: column;
  gap: 0.9em;
  align-items: center;
  justify-content: center;
  height: 100%;
  font-size: min(100cqw / 64, 100cqh / 32);
  text-align: center;
}

.tall {
  font-size: min(100cqw / 28, 100cqh / 52);
}
</style>
