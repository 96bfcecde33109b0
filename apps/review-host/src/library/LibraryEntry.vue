<!-- One stored spool in the library: where and when it was flown, and by whom, best first. -->
<script setup lang="ts">
import { Pin } from '@lucide/vue';
import { formatClock, marksOf, spoolName, type SpoolEntry } from '@podbay/formats';
import { computed } from 'vue';

const { entry, timeZone } = defineProps<{
  entry: SpoolEntry;
  timeZone: string;
  isPlaying: boolean;
}>();
defineEmits<{ open: []; pin: [] }>();

const name = computed(() => spoolName(entry.id));
const when = computed(() =>
  new Date(entry.at).toLocaleString(undefined, {
    timeZone,
    dateStyle: 'medium',
    timeStyle: 'short',
  }),
);
</script>

<template>
  <li :class="{ playing: isPlaying }">
    <button type="button" class="entry" :aria-current="isPlaying" @click="$emit('open')">
      <span class="line">
        <b>{{ name }}</b> <bdi v-if="entry.title">{{ entry.title }}</bdi>
      </span>
      <time class="fact" :datetime="entry.at">{{ when }}</time>
      <span class="fact line">
        {{ entry.map.title }} · {{ entry.scenario.title }} ·
        {{ formatClock(entry.durationSeconds) }}
      </span>
      <span class="eyebrow marks">{{ marksOf(entry).join(' · ') }}</span>
      <span class="pilots line">
        <span v-for="row in entry.scores" :key="row.name">
          <i :style="{ background: row.color }" /><bdi>{{ row.name }}</bdi>
        </span>
      </span>
    </button>
    <button
      type="button"
      class="tool"
      :aria-label="`Pin ${name.toLowerCase()}`"
      :aria-pressed="entry.isPinned"
      :title="entry.isPinned ? 'Pinned. Staff can unpin it at the desk.' : 'Pin it, to keep it'"
      @click="$emit('pin')"
    >
      <Pin :fill="entry.isPinned ? 'currentColor' : 'none'" />
    </button>
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  border-top: 1px solid var(--line);
}

li:hover,
.playing {
  background: var(--raised);
}

.entry {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0 1em;
  align-items: baseline;
  min-width: 0;
  padding: 0.5em 0.7em;
  border: 0;
  background: none;
  text-align: left;
  cursor: pointer;
}

button {
  outline-offset: -2px;
}

b {
  margin-right: 0.3em;
  font-family: var(--font-display);
  font-size: 1.1em;
}

.playing b {
  color: var(--amber);
}

.fact {
  color: var(--muted);
  font-size: 0.8em;
}

.marks {
  color: var(--cyan);
  font-size: 0.7em;
  text-align: right;
}

.line {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.pilots {
  grid-column: 1 / -1;
  font-size: 0.85em;
}

.pilots > span {
  margin-right: 0.9em;
}

i {
  display: inline-block;
  width: 0.3em;
  height: 0.85em;
  margin: 0 0.4em 0 0.15em;
  transform: skewX(-14deg);
}
</style>
