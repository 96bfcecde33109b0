<!-- A party's combined standings, for the screen and for paper. -->
<script setup lang="ts">
import type { Party } from '@podbay/formats';

defineProps<{ party: Party }>();
</script>

<template>
  <div class="table-scroll" tabindex="0" role="group" aria-label="Combined standings">
    <table class="table" aria-label="Standings">
      <thead class="eyebrow">
        <tr>
          <th scope="col" class="numeric rank">#</th>
          <th scope="col">Pilot</th>
          <th v-for="round in party.flightsEach" :key="round" scope="col" class="numeric">
            <abbr :title="`Round ${round}`">R{{ round }}</abbr>
          </th>
          <th scope="col" class="numeric">Wins</th>
          <th scope="col" class="numeric">Kills</th>
          <th scope="col" class="numeric">Total</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in party.standings" :key="row.pilotId" :class="{ first: row.rank === 1 }">
          <td class="numeric rank">{{ row.rank ?? '–' }}</td>
          <th scope="row">
            <bdi>{{ row.callsign }}</bdi>
          </th>
          <td v-for="(score, round) in row.rounds" :key="round" class="numeric muted">
            {{ score ?? '–' }}
          </td>
          <td class="numeric">{{ row.wins }}</td>
          <td class="numeric">{{ row.kills }}</td>
          <td class="numeric total">{{ row.total }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
abbr {
  text-decoration: none;
}

tbody th {
  min-width: 6em;
}

.rank {
  width: 3rem;
}

tbody .rank,
.total {
  font-family: var(--font-display);
  font-size: 1.05rem;
  font-weight: 700;
}

.first :is(.rank, .total) {
  color: var(--amber);
}

@media print {
  .table-scroll {
    overflow: visible;
  }

  .table :is(th, td) {
    padding: 0.3rem 0.35rem;
  }

  .table .rank {
    padding-right: 1rem;
  }

  tr {
    break-inside: avoid;
  }
}
</style>
