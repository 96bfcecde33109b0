<!-- A mission's scores, the same on every screen. It takes its size from the text around it. -->
<script setup lang="ts">
import { signed, type ScoreRow } from '@podbay/formats';

defineProps<{
  scores: readonly ScoreRow[];
  /** The callsign to pick out. */
  highlight?: string;
  /** Leaves out the damage columns. */
  compact?: boolean;
}>();
</script>

<template>
  <table class="scores" aria-label="Scores">
    <thead>
      <tr class="eyebrow">
        <th scope="col" class="rank">#</th>
        <th scope="col" class="pilot">Pilot</th>
        <th scope="col">Kills</th>
        <th scope="col">Deaths</th>
        <th v-if="!compact" scope="col">Dealt</th>
        <th v-if="!compact" scope="col">Taken</th>
        <th scope="col">Score</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="row in scores"
        :key="row.name"
        :class="{ own: row.name === highlight, first: row.rank === 1 }"
      >
        <td class="rank">{{ row.rank }}</td>
        <th scope="row" class="pilot">
          <span class="who">
            <span class="paint" :style="{ background: row.color }" />
            <slot :callsign="row.name"
              ><bdi class="callsign">{{ row.name }}</bdi></slot
            >
            <span v-if="row.bot" class="bot">bot</span>
          </span>
        </th>
        <td class="kills">{{ row.kills }}</td>
        <td class="deaths">{{ row.deaths }}</td>
        <td v-if="!compact" class="minor">{{ Math.round(row.damageDealt) }}</td>
        <td v-if="!compact" class="minor">{{ Math.round(row.damageTaken) }}</td>
        <td class="score">
          <small v-if="row.adjustment" class="adjustment"
            >{{ signed(row.adjustment) }} adjusted</small
          >
          <span>{{ row.score }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.scores {
  width: 100%;
  border-collapse: collapse;
  font-family: var(--font-display);
  font-weight: 500;
}

th,
td {
  padding: 0.4em 0.7em;
  font-weight: inherit;
  text-align: right;
}

thead th {
  padding-inline: 0.875em;
}

tbody tr {
  border-top: 1px solid var(--line);
}

.rank {
  width: 2.4em;
  color: var(--muted);
}

.pilot {
  width: 50%;
  text-align: left;
}

.who {
  display: flex;
  align-items: baseline;
}

/* Only the callsign gives way when the table is narrow. */
.callsign {
  min-width: 3em;
  overflow-wrap: anywhere;
}

.paint {
  flex: none;
  align-self: center;
  width: 0.35em;
  height: 1em;
  margin-right: 0.6em;
  transform: skewX(-14deg);
}

.callsign,
.score {
  font-weight: 700;
}

.bot {
  margin-left: 0.7em;
  color: var(--muted);
  font-size: 0.7em;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

.score {
  white-space: nowrap;
}

.adjustment {
  margin-right: 0.3em;
  color: var(--cyan);
  font-size: max(0.55em, 0.7rem);
  font-weight: 500;
}

.minor {
  color: var(--muted);
}

.first .rank,
.first .score {
  color: var(--amber);
}

.own {
  background: color-mix(in srgb, var(--cyan) 14%, transparent);
}
</style>
