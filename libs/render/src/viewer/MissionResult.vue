<!-- How a mission ended: who won, and everyone's score. It goes inside a station's backdrop. -->
<script setup lang="ts">
import type { ScoreRow } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { computed } from 'vue';
import { teamsOf } from '../overlay/contest';
import ScoreColumns from '../show/ScoreColumns.vue';
import TeamScores from './TeamScores.vue';

const { scores, seats } = defineProps<{
  scores: readonly ScoreRow[];
  seats: readonly Seat[];
  /** These are only the standings where a spool was cut, so nobody has won. */
  unfinished?: boolean;
  isVoid?: boolean;
}>();

const teams = computed(() => teamsOf(scores, seats));
const winners = computed(() => {
  const sides = teams.value.map(({ team, rank }) => ({ name: `Team ${team}`, rank }));
  return (sides.length > 0 ? sides : scores).filter(({ rank }) => rank === 1);
});
</script>

<template>
  <p class="eyebrow">{{ unfinished ? 'Incomplete spool' : 'Final result' }}</p>
  <h1 v-if="unfinished">Standings at the cut</h1>
  <h1 v-else-if="isVoid">This mission is void</h1>
  <h1 v-else-if="winners.length === 1">
    <bdi class="winner">{{ winners[0]?.name }}</bdi> wins
  </h1>
  <h1 v-else>A draw</h1>
  <TeamScores :teams class="totals" />
  <ScoreColumns :scores :width="64" :height="23" />
</template>

<style scoped>
h1 {
  margin-top: -0.15em;
  font-size: 2.8em;
  overflow-wrap: anywhere;
}

.winner {
  color: var(--amber);
}

.totals {
  font-size: 1.2em;
}
</style>
