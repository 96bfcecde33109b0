<!-- After the mission: how this pilot did, beside everyone else. -->
<script setup lang="ts">
import type { ScoreRow } from '@podbay/formats';
import { TeamScores, teamsOf } from '@podbay/render';
import { ScoreTable } from '@podbay/render/screens';
import { ordinal, type Seat } from '@podbay/sim';
import { computed } from 'vue';

const { scores, seats, callsign } = defineProps<{
  scores: readonly ScoreRow[];
  seats: readonly Seat[];
  callsign?: string;
  isVoid?: boolean;
}>();

const MOST_ROWS = 10;
const own = computed(() => scores.find(({ name }) => name === callsign));
const teams = computed(() => teamsOf(scores, seats));
const winners = computed(() => teams.value.filter(({ rank }) => rank === 1));
/** The leaders, and this pilot wherever they came. */
const shown = computed(() => scores.filter((row, index) => index < MOST_ROWS || row === own.value));
</script>

<template>
  <div class="results">
    <section v-if="own" class="own" aria-label="Your result">
      <p class="eyebrow">Mission complete</p>
      <p class="place">{{ ordinal(own.rank) }}</p>
      <h1>
        <bdi>{{ own.name }}</bdi>
      </h1>
      <p class="points">{{ own.score }} points</p>
      <p v-if="isVoid" class="verdict">This mission is void</p>
      <p v-else-if="winners.length > 1" class="verdict">The teams draw</p>
      <p v-else-if="winners[0]?.team === own.team" class="verdict">Your team wins</p>
      <p v-else-if="winners[0]" class="verdict">
        Team <bdi>{{ winners[0].team }}</bdi> wins
      </p>
      <TeamScores :teams />
    </section>
    <div class="sheet">
      <p v-if="isVoid && !own" class="verdict">This mission is void</p>
      <ScoreTable :scores="shown" :highlight="callsign" />
    </div>
  </div>
</template>

<style scoped>
.results {
  display: flex;
  gap: 3em;
  align-items: center;
}

.own {
  width: 18em;
}

.place {
  color: var(--amber);
  font-family: var(--font-display);
  font-size: 7.5em;
  font-weight: 700;
  line-height: 1.05;
}

h1 {
  font-size: 2.2em;
  overflow-wrap: anywhere;
}

.points {
  margin-top: 0.3em;
  color: var(--muted);
  font-size: 1.3em;
}

.verdict {
  margin: 0.6em 0 0.3em;
  color: var(--amber);
  font-family: var(--font-display);
  font-size: 1.7em;
  font-weight: 700;
}

.sheet {
  width: 39em;
  padding: 0.3em 0.8em;
  clip-path: var(--plate);
  background: rgb(16 23 31 / 88%);
}
</style>
