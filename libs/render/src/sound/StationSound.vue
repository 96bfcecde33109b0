<!-- Gives the screens inside it a loudspeaker, and says so when the browser will not let it play. -->
<script setup lang="ts">
import type { AudioState } from '@podbay/formats';
import { onBeforeUnmount, provide, watch } from 'vue';
import { Loudspeaker, LOUDSPEAKER } from './loudspeaker';

const emit = defineEmits<{ state: [audio: AudioState] }>();

const loudspeaker = new Loudspeaker(new URLSearchParams(location.search).has('hrtf'));
const { state } = loudspeaker;

provide(LOUDSPEAKER, loudspeaker);
watch(state, (audio) => emit('state', audio), { immediate: true });
onBeforeUnmount(() => loudspeaker.dispose());
</script>

<template>
  <slot />
  <p v-if="state === 'blocked'" class="hint" role="note">Tap, click or press a key for sound</p>
</template>

<style scoped>
.hint {
  position: absolute;
  inset: auto 0 0;
  z-index: 10;
  width: fit-content;
  margin: auto;
  padding: 0.15em 1em;
  background: rgb(8 12 17 / 78%);
  color: var(--muted);
  font-size: 0.7em;
  pointer-events: none;
}
</style>
