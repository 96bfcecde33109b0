<!-- The report's headline figures. -->
<script setup lang="ts">
import type { ReportFigures } from '@podbay/formats';
import { computed } from 'vue';
import { formatCount, formatHours, formatMinutes, formatShare } from './figures';

const { totals } = defineProps<{ totals: ReportFigures }>();

const tiles = computed(() => [
  {
    name: 'Missions',
    figure: formatCount(totals.missions),
    note: `in ${formatHours(totals.openSeconds)} h open`,
  },
  {
    name: 'Flights',
    figure: formatCount(totals.flights),
    note: `${formatHours(totals.podSeconds)} h in pods`,
  },
  {
    name: 'Pilots',
    figure: formatCount(totals.pilots),
    note: `${formatCount(totals.newPilots)} new, ${formatCount(totals.returningPilots)} returning`,
  },
  { name: 'Pod use', figure: formatShare(totals.podUse), note: 'of the time open' },
  {
    name: 'Turnaround',
    figure: formatMinutes(totals.turnaroundSeconds),
    note: 'median, end to launch',
  },
  { name: 'Faults', figure: formatCount(totals.faults), note: 'at all stations' },
]);
</script>

<template>
  <dl>
    <div v-for="{ name, figure, note } in tiles" :key="name" class="panel">
      <dt class="eyebrow">{{ name }}</dt>
      <dd class="figure">{{ figure }}</dd>
      <dd class="muted small">{{ note }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: var(--gap);

  @media (width < 78rem) {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}

.panel {
  padding: 0.9rem 1rem;
  background: linear-gradient(rgb(95 220 240 / 6%), transparent) var(--panel);
}

.figure {
  font-family: var(--font-display);
  font-size: 2.4rem;
  font-weight: 700;
  line-height: 1.2;
}
</style>
