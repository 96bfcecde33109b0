<!-- The buttons under a debrief. They stay out of sight while it plays, until someone stirs. -->
<script setup lang="ts">
import { FolderOpen, Gamepad2, Pause, Play, RotateCcw, Trophy } from '@lucide/vue';
import { useAttention } from '@podbay/render';
import { computed } from 'vue';
import type { Deck } from './deck';
import NextGroup from './NextGroup.vue';
import type { Turn } from './turn';

const { deck, turn } = defineProps<{
  deck: Deck;
  turn: Turn;
  /** What is wrong with its spool. */
  notice: string | null;
}>();
defineEmits<{ browse: [] }>();

const isAttended = useAttention();
const isHeld = computed(() => deck.flow.value.isHeld);
const isPlaying = computed(() => turn.phase === 'debrief' && !turn.isPaused && !isHeld.value);
</script>

<template>
  <!-- A click leaves the focus where it was, so that the keys go on working. -->
  <nav aria-label="Debrief" :class="{ away: isPlaying && !isAttended }" @mousedown.prevent>
    <template v-if="turn.phase === 'debrief'">
      <p v-if="isHeld" role="status">Held by the operator</p>
      <button v-else-if="turn.isPaused" class="action main" @click="deck.hear({ type: 'button' })">
        <Play />Play on
      </button>
      <button v-else class="action" @click="deck.hear({ type: 'pause' })"><Pause />Pause</button>
      <button class="action" @click="deck.takeControls()"><Gamepad2 />Take the controls</button>
      <button class="action" @click="deck.hear({ type: 'enter', phase: 'ranking' })">
        <Trophy />To the ranking
      </button>
    </template>
    <template v-else>
      <button class="action main" @click="deck.takeControls()">
        <Gamepad2 />Take the controls
      </button>
      <button class="action" @click="deck.hear({ type: 'enter', phase: 'debrief' })">
        <RotateCcw />Watch again
      </button>
      <button class="action" @click="$emit('browse')"><FolderOpen />Missions</button>
      <NextGroup :deck />
    </template>
    <p v-if="notice" role="status">{{ notice }}</p>
  </nav>
</template>

<style scoped>
nav {
  position: absolute;
  inset: auto 0 0;
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  padding: 0.6em 2em 1.5em;
  background: var(--void);
  font-size: max(11px, 0.85em);
  transition: opacity 0.4s;
}

.away:not(:has(:focus-visible)) {
  opacity: 0;
}

p {
  padding: 0.4em 1em;
  border-left: 0.3em solid var(--amber);
  background: var(--raised);
}
</style>
