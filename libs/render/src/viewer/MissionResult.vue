<!-- How a mission ended: who won, and everyone's score. It goes inside a station's backdrop. -->
<script setup lang="ts">
import type { ScoreRow } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { computed } from 'vue';
import { teamsOf } from '../overlay/contest';
import ScoreTable from '../screens/ScoreTable.vue';
import { arrangeCrowd } from './crowd';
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
const crowd = computed(() => arrangeCrowd(scores, 9, 2.35));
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
  <div class="tables" :style="{ fontSize: `${crowd.scale}em` }">
    <div v-for="(column, index) in crowd.columns" :key="index" class="sheet">
      <ScoreTable :scores="column" :compact="crowd.columns.length > 1" />
    </div>
  </div>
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

.tables {
  display: flex;
  gap: 1em;
  align-items: start;
}

.sheet {
  width: 26em;
  padding: 0.3em 0.8em;
  clip-path: var(--plate);
  background: rgb(16 23 31 / 88%);
}

.sheet:only-child {
  width: 48em;
}

/* A row is one line high, whatever its callsign, or the table would outgrow the screen. */
.sheet :deep(.pilot) {
  max-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
