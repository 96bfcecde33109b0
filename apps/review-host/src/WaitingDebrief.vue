<!-- Says which mission is waiting for this debrief to end, and lets it go ahead. -->
<script setup lang="ts">
import { SkipForward } from '@lucide/vue';
import type { Deck } from './deck';

const { deck } = defineProps<{ deck: Deck }>();
const { waiting } = deck.queue;
</script>

<template>
  <p v-if="waiting[0]" class="waiting" role="status">
    <span>
      Mission {{ waiting[0] }} is next<template v-if="waiting.length > 1"
        >, and {{ waiting.length - 1 }} more</template
      >
    </span>
    <button type="button" class="action" @click="deck.openMission(waiting[0])">
      <SkipForward />Play it now
    </button>
  </p>
</template>

<style scoped>
.waiting {
  display: flex;
  gap: 1em;
  align-items: center;
  width: fit-content;
  margin: auto;
  padding: 0.2em 0.3em 0.2em 1em;
  border-left: 0.3em solid var(--cyan);
  background: var(--raised);
  font-size: max(9px, 0.85em);
}
</style>
