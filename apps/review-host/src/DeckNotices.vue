<!-- What the deck has to say: that it is opening a spool, why it could not, or that this one is cut. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { formatClock } from '@podbay/formats';
import { toSeconds } from '@podbay/sim';
import { computed } from 'vue';
import type { Deck } from './deck';

const { deck } = defineProps<{
  deck: Deck;
  /** Leaves out the note on a cut spool. */
  quiet?: boolean;
}>();
const { opening, failure, playing } = deck;

const cut = computed(() =>
  playing.value?.replay.complete === false ? playing.value.replay : null,
);
</script>

<template>
  <div class="notices">
    <p v-if="opening" class="notice" role="status">
      <span
        >Opening <bdi>{{ opening.name }}</bdi>…</span
      >
    </p>
    <p v-else-if="failure" class="notice failure" role="alert">
      <span>{{ failure.message }}</span>
      <button v-if="failure.retry" type="button" class="action" @click="failure.retry">
        Try again
      </button>
      <button type="button" class="tool" aria-label="Dismiss" @click="failure = null"><X /></button>
    </p>
    <p v-else-if="cut && !quiet" class="notice cut" role="status">
      <span>
        This spool is incomplete: it plays up to the cut, at
        {{ formatClock(toSeconds(cut.clock.endTick)) }}.
      </span>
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

.cut {
  --edge: var(--amber);
}
</style>
