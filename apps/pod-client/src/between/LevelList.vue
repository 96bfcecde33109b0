<!-- The pilot's level, explained in a line, among the others when they may choose. -->
<script setup lang="ts">
import { LEVEL_MEANINGS, LEVELS, type Level } from '@podbay/formats';

defineProps<{ level: Level; mayChoose: boolean }>();
defineEmits<{ pick: [level: Level] }>();
</script>

<template>
  <div v-if="mayChoose" role="group" aria-label="Level" @mousedown.prevent>
    <button
      v-for="each in LEVELS"
      :key="each"
      type="button"
      class="level"
      :aria-pressed="each === level"
      @click="$emit('pick', each)"
    >
      <b>{{ each }}</b> {{ LEVEL_MEANINGS[each] }}
    </button>
  </div>
  <p v-else class="level">
    <b>{{ level }}</b> {{ LEVEL_MEANINGS[level] }}
  </p>
</template>

<style scoped>
.level {
  display: grid;
  grid-template-columns: 5.6em 1fr;
  align-items: baseline;
  width: 100%;
  font-size: 0.85em;
  text-align: left;
}

b {
  font-family: var(--font-display);
  font-size: 1.1em;
  text-transform: capitalize;
}

button {
  padding: 0.17em 0.6em;
  border: 0;
  background: none;
  color: var(--muted);
  cursor: pointer;
}

[aria-pressed='true'] {
  background: var(--cyan);
  color: var(--void);
}
</style>
