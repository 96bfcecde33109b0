<!-- Each team's total and its pilots, best first. In a mission without teams it shows nothing. -->
<script setup lang="ts">
import type { ScoreRow } from '@podbay/formats';
import { teamScoresOf } from '@podbay/sim';
import { computed } from 'vue';

const { scores } = defineProps<{ scores: readonly ScoreRow[] }>();

const teams = computed(() =>
  teamScoresOf(scores).map((total) => ({
    ...total,
    crew: scores.filter(({ team }) => team === total.team).map(({ name }) => name),
  })),
);
</script>

<template>
  <ol v-if="teams.length > 0" class="teams" aria-label="Team totals">
    <li v-for="{ team, score, rank, crew } in teams" :key="team" :class="{ first: rank === 1 }">
      <p class="total">
        <bdi>{{ team }}</bdi> <b>{{ score }}</b>
      </p>
      <p class="crew muted">
        <bdi v-for="callsign in crew" :key="callsign">{{ callsign }}</bdi>
      </p>
    </li>
  </ol>
</template>

<style scoped>
.teams {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
  margin-block: 0.3em;
}

li {
  flex: 1 1 8em;
  padding: 0.35em 0.7em;
  border-left: 3px solid var(--edge);
  background: var(--well);
}

.total {
  display: flex;
  gap: 1em;
  justify-content: space-between;
  font-family: var(--font-display);
  font-weight: 700;
  text-transform: capitalize;
  overflow-wrap: anywhere;
}

.crew {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.8em;
  font-size: max(0.65em, 0.75rem);
}

.first {
  border-color: var(--amber);
}

.first b {
  color: var(--amber);
}
</style>
