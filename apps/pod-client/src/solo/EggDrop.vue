<!-- Flies an egg that is dropped anywhere on the page, whichever screen is up. -->
<script setup lang="ts">
import type { StationPage } from '@podbay/station/browser';
import { onScopeDispose } from 'vue';
import { useEggOpener } from './egg-file';

const { station } = defineProps<{ station: StationPage }>();

const { open, refusal } = useEggOpener(station);

// Left to itself, the browser would show the file in place of the pod.
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file) void open(file);
};
onScopeDispose(() => (document.ondragover = document.ondrop = null));
</script>

<template>
  <div v-if="refusal" class="refusal" role="alert">
    <p>{{ refusal }}</p>
    <button type="button" @click="refusal = null">Dismiss</button>
  </div>
</template>

<style scoped>
.refusal {
  position: absolute;
  inset: 5.5em 0 auto;
  z-index: 20;
  display: flex;
  gap: 1.2em;
  align-items: center;
  width: fit-content;
  max-width: min(90%, 50em);
  margin: auto;
  padding: 0.6em 1.2em;
  border-left: 0.3em solid var(--red);
  background: var(--raised);
  overflow-wrap: anywhere;
}

button {
  flex: none;
  padding: 0.3em 0.9em;
  border: 1px solid var(--line);
  background: var(--panel);
  cursor: pointer;
}
</style>
