<!-- Takes a file that is dropped anywhere on the page. -->
<script setup lang="ts">
import { onBeforeUnmount, ref } from 'vue';

const emit = defineEmits<{ file: [file: File] }>();

const hovering = ref(false);
const listening = new AbortController();
onBeforeUnmount(() => listening.abort());

function listen(type: 'dragover' | 'dragleave' | 'drop', hear: (event: DragEvent) => void): void {
  addEventListener(type, hear, { signal: listening.signal });
}

listen('dragover', (event) => {
  hovering.value = event.dataTransfer?.types.includes('Files') ?? false;
  if (hovering.value) event.preventDefault();
});
listen('dragleave', ({ relatedTarget }) => (hovering.value &&= relatedTarget !== null));
listen('drop', (event) => {
  event.preventDefault();
  hovering.value = false;
  const file = event.dataTransfer?.files[0];
  if (file) emit('file', file);
});
</script>

<template>
  <div v-if="hovering" class="drop"><h2>Drop a spool to play it</h2></div>
</template>

<style scoped>
.drop {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  outline: 0.15em dashed var(--cyan);
  outline-offset: -1.5em;
  background: rgb(8 12 17 / 88%);
  pointer-events: none;
}

h2 {
  font-size: 2.4em;
}
</style>
