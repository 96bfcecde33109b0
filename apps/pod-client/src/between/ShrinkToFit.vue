<!-- Shows all of something whose size is not known, smaller if it must be. A pod cannot scroll. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue';

const room = useTemplateRef<HTMLElement>('room');
const contents = useTemplateRef<HTMLElement>('contents');
const scale = ref(1);

const observer = new ResizeObserver(() => {
  if (!room.value || !contents.value) return;
  const { offsetWidth, offsetHeight } = contents.value;
  const { clientWidth, clientHeight } = room.value;
  scale.value = Math.min(1, clientWidth / offsetWidth, clientHeight / offsetHeight);
});
onMounted(() => [room.value, contents.value].forEach((box) => box && observer.observe(box)));
onBeforeUnmount(() => observer.disconnect());
</script>

<template>
  <div ref="room" class="room">
    <div ref="contents" class="contents" :style="{ scale }"><slot /></div>
  </div>
</template>

<style scoped>
.room {
  position: relative;
  overflow: clip;
}

.contents {
  position: absolute;
  width: 100%;
  min-width: min-content;
  transform-origin: 0 0;
}
</style>
