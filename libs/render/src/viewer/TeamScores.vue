<!-- The teams' totals in a row, best first. It takes its size from the text around it. -->
<script setup lang="ts">
import type { Team } from '../overlay/contest';

defineProps<{ teams: readonly Team[] }>();
</script>

<template>
  <ul v-if="teams.length > 0" class="teams" aria-label="Teams">
    <li v-for="{ team, score, rank, color } in teams" :key="team" :style="{ '--paint': color }">
      <bdi>{{ team }}</bdi> <b :class="{ first: rank === 1 }">{{ score }}</b>
    </li>
  </ul>
</template>

<style scoped>
.teams {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
  justify-content: center;
  margin: 0;
  padding: 0;
  font-family: var(--font-display);
  list-style: none;
}

li {
  padding: 0.1em 0.7em;
  border-left: 0.3em solid var(--paint);
  background: rgb(16 23 31 / 88%);
  font-weight: 500;
  text-transform: uppercase;
}

b {
  margin-left: 0.3em;
}

.first {
  color: var(--amber);
}
</style>
