<!-- One stored mission in the library: when it was flown, and by whom, best first. -->
<script setup lang="ts">
import { formatClock, type SpoolEntry } from '@podbay/formats';

defineProps<{ entry: SpoolEntry; playing: boolean }>();

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const MAX_NAMED_PILOTS = 8;
</script>

<template>
  <button type="button" class="entry" :aria-current="playing">
    <b>Mission {{ entry.missionId }}</b>
    <span class="facts">
      <span class="map">{{ entry.map }}</span> · {{ formatClock(entry.durationSeconds) }} ·
      <time :datetime="entry.endedAt">{{ WHEN.format(new Date(entry.endedAt)) }}</time>
    </span>
    <span class="pilots">
      <span v-for="{ name, color } in entry.scores.slice(0, MAX_NAMED_PILOTS)" :key="name">
        <i :style="{ background: color }" /><bdi>{{ name }}</bdi>
      </span>
    </span>
  </button>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.1em 1em;
  align-items: baseline;
  width: 100%;
  padding: 0.6em 0.7em;
  border: 0;
  border-top: 1px solid var(--line);
  outline-offset: -2px;
  background: none;
  text-align: left;
  cursor: pointer;
}

.entry:hover,
.entry[aria-current='true'] {
  background: var(--raised);
}

b {
  font-family: var(--font-display);
  font-size: 1.1em;
}

[aria-current='true'] b {
  color: var(--amber);
}

.facts {
  color: var(--muted);
  font-size: 0.8em;
  text-align: right;
}

.map {
  text-transform: capitalize;
}

.pilots {
  grid-column: 1 / -1;
  overflow: hidden;
  font-size: 0.85em;
  text-overflow: ellipsis;
  white-space: nowrap;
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
