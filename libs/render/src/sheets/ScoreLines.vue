<!-- How a score was made: lines that sum to it. -->
<script setup lang="ts">
import type { PilotSheet, ScoreLine } from '@podbay/formats';
import { computed } from 'vue';
import { figure } from './figures';

const { pilot } = defineProps<{ pilot: PilotSheet }>();

/** Corrections beyond this many share a line. */
const MAX_CORRECTIONS = 3;
const REASON_LINES = 6;
const COUNTED = ['kill', 'death', 'eject', 'target', 'outlast', 'friendlyKill'];

const lines = computed((): ScoreLine[] => {
  const first = pilot.lines.findIndex(({ reason }) => reason === 'correction');
  if (first < 0 || pilot.lines.length - first <= MAX_CORRECTIONS) return pilot.lines;
  const kept = pilot.lines.slice(0, first + MAX_CORRECTIONS - 1);
  const rest = pilot.lines.slice(kept.length);
  const points = rest.reduce((sum, line) => sum + line.points, 0);
  return [...kept, { reason: 'correction', label: `${rest.length} more`, points, awards: [] }];
});
/** The lines of text that each correction's reason may take. */
const clamp = computed(() =>
  Math.floor(
    REASON_LINES / Math.max(1, lines.value.filter(({ reason }) => reason === 'correction').length),
  ),
);
</script>

<template>
  <div>
    <h3>Your score</h3>
    <table aria-label="How the score was made" :style="{ '--clamp': clamp }">
      <tbody>
        <tr v-for="({ reason, label, points, awards }, index) in lines" :key="index">
          <th v-if="reason === 'correction'" scope="row" class="start">
            <span class="correction"
              >Correction: <bdi>{{ label }}</bdi></span
            >
          </th>
          <th v-else scope="row" class="start">
            {{ label }} <small v-if="COUNTED.includes(reason)">× {{ awards.length }}</small>
          </th>
          <td :class="{ loss: points < 0 }">{{ points > 0 ? '+' : '' }}{{ figure(points) }}</td>
        </tr>
        <tr v-if="lines.length === 0">
          <th scope="row" class="start">Nothing won or lost</th>
          <td>0</td>
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" class="start">Total</th>
          <td>{{ figure(pilot.score) }}</td>
        </tr>
      </tfoot>
    </table>
  </div>
</template>

<style scoped>
tr {
  line-height: 3.9mm;
  vertical-align: baseline;
}

td {
  width: 12mm;
}

small {
  color: var(--soft);
  font-size: inherit;
}

.loss {
  color: var(--loss);
}

.correction {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--clamp);
  font-size: 6.5pt;
  line-height: 2.8mm;
  white-space: normal;
}

tfoot {
  border-top: 0.2mm solid var(--rule);
  font-weight: 700;
}
</style>
