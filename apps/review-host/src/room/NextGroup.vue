<!-- Says who is waiting for the screen and how soon they will have it, and lets them go ahead. -->
<script setup lang="ts">
import { SkipForward } from '@lucide/vue';
import { computed } from 'vue';
import type { Deck } from './deck';
import { secondsKept, WARNING_SECONDS } from './patience';

const { deck } = defineProps<{ deck: Deck }>();

const next = computed(() => {
  const { on, waiting, isHeld } = deck.flow.value;
  const [first] = waiting;
  return on && first && !isHeld ? { title: first.title, seconds: secondsKept(on) } : null;
});
</script>

<template>
  <button v-if="next" type="button" class="action" @click="deck.hear({ type: 'skip' })">
    <SkipForward />Next: <bdi>{{ next.title }}</bdi>
    <span v-if="next.seconds <= WARNING_SECONDS">in {{ Math.ceil(next.seconds) }} s</span>
  </button>
</template>

<style scoped>
.action {
  border-color: var(--cyan);
}

bdi {
  max-width: 9em;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

span {
  min-width: 3em;
  color: var(--cyan);
  font-variant-numeric: tabular-nums;
}
</style>
