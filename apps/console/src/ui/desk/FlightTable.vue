<!-- Each pilot of a mission in flight: rank, health and score, and what can be done for them. -->
<script setup lang="ts">
import type { Desk, MissionView, PlottedMech } from '@podbay/formats';
import { computed } from 'vue';
import HealthBar from './HealthBar.vue';
import { absenceOf, pilotsOf } from './hosts';
import PilotActions from './PilotActions.vue';
import PilotName from './PilotName.vue';

/** More are split in two, which stand side by side across joined bays. */
const MAX_ROWS_IN_ONE = 12;

const { mission, mechs } = defineProps<{
  desk: Desk;
  mission: MissionView;
  mechs: PlottedMech[];
}>();

const tables = computed(() => {
  const rows = pilotsOf(mission).flatMap((pilot) => {
    const score = mission.scores.find(({ name }) => name === pilot.callsign);
    const mech = mechs.find(({ seat }) => seat === pilot.seat);
    return pilot.removed && !score ? [] : { pilot, score, mech, absence: absenceOf(pilot, mech) };
  });
  const half = Math.ceil(rows.length / 2);
  return rows.length > MAX_ROWS_IN_ONE ? [rows.slice(0, half), rows.slice(half)] : [rows];
});
</script>

<template>
  <div class="tables">
    <table
      v-for="(rows, index) in tables"
      :key="index"
      :aria-label="index ? 'Live scores, continued' : 'Live scores'"
    >
      <thead>
        <tr class="eyebrow">
          <th scope="col" class="rank" aria-label="Rank">#</th>
          <th scope="col" class="left">Pilot</th>
          <th scope="col" class="left health">Health</th>
          <th scope="col" class="tally"><abbr title="Kills and deaths">K/D</abbr></th>
          <th scope="col" class="score">Score</th>
          <th scope="col" class="menu"><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ pilot, score, mech, absence } in rows"
          :key="pilot.seat"
          :class="{ first: score?.rank === 1 && score.score > 0, lost: absence?.tone === 'bad' }"
        >
          <td class="rank">{{ score?.rank }}</td>
          <th scope="row" class="left"><PilotName :pilot="pilot" /></th>
          <td class="left">
            <span v-if="absence" :class="['absence', `tone-${absence.tone}`]">
              {{ absence.label }}
            </span>
            <HealthBar v-else-if="mech" :percent="mech.healthPercent" />
          </td>
          <td class="muted small">{{ score && `${score.kills}/${score.deaths}` }}</td>
          <td class="score">{{ score?.score }}</td>
          <td><PilotActions :desk="desk" :mission="mission" :pilot="pilot" /></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.tables {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: 0.5rem 1rem;
  align-items: start;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-family: var(--font-display);
  table-layout: fixed;
}

th,
td {
  padding: 0 0 0 0.35rem;
  font-weight: 500;
  text-align: right;
}

thead th {
  padding-bottom: 0.2rem;
  font-size: 0.7rem;
  letter-spacing: 0.08em;
}

abbr {
  text-decoration: none;
}

tbody tr {
  border-top: 1px solid var(--line);
}

.left {
  text-align: left;
}

.rank {
  width: 1.2rem;
  padding: 0;
  color: var(--muted);
  text-align: center;
}

.health {
  width: max(3.9rem, 6cqw);
}

.tally {
  width: 2.6rem;
}

.score {
  width: 3.4rem;
}

td.score {
  font-size: 1.1rem;
  font-weight: 700;
}

.menu {
  width: 2.75rem;
}

.first .rank,
.first .score {
  color: var(--amber);
}

.lost {
  background: color-mix(in srgb, var(--red) 12%, var(--panel));
}

.absence {
  color: var(--tone);
  font-size: 0.78rem;
  font-weight: 700;
  white-space: nowrap;
}
</style>
