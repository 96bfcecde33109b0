<!-- What the deck has to say: that it is opening a spool, why it could not, or that time is up. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import type { Deck } from './deck';
import { secondsKept, WARNING_SECONDS } from './patience';
import { announcedOf } from './turn';

const { deck } = defineProps<{ deck: Deck }>();
const { failure } = deck.opener;

const opening = computed(() => {
  const flow = deck.flow.value;
  return flow.opening === announcedOf(flow) ? null : flow.opening;
});
const displacer = computed(() => {
  const { on, waiting, isHeld } = deck.flow.value;
  const isTimeUp = on?.phase === 'player' && !isHeld && secondsKept(on) <= WARNING_SECONDS;
  return isTimeUp ? waiting[0] : undefined;
});
</script>

<template>
  <div class="notices">
    <p v-if="failure" class="notice failure" role="alert">
      <span>{{ failure.message }}</span>
      <button type="button" class="tool" aria-label="Dismiss" @click="failure = null"><X /></button>
    </p>
    <p v-else-if="opening" class="notice" role="status">
      <span
        >Opening <bdi>{{ opening.title }}</bdi>…</span
      >
    </p>
    <p v-else-if="displacer" class="notice" role="status">
      <span
        ><bdi>{{ displacer.title }}</bdi> is about to come on. Press anything to keep
        watching.</span
      >
    </p>
  </div>
</template>

<style scoped>
.notices {
  display: grid;
  justify-items: center;
}

.notices:empty {
  display: none;
}

.notice {
  --edge: var(--cyan);
  display: flex;
  gap: 0.8em;
  align-items: center;
  padding: 0.2em 0.4em 0.2em 1em;
  border-left: 0.3em solid var(--edge);
  background: var(--raised);
  font-size: max(9px, 0.85em);
  overflow-wrap: anywhere;
}

span {
  padding: 0.35em 0.6em 0.35em 0;
}

.failure {
  --edge: var(--red);
}
</style>
