<!-- Whom the pilot hit hardest, and who hit them hardest. -->
<script setup lang="ts">
import type { PilotSheet } from '@podbay/formats';
import { computed } from 'vue';
import { damageBetween } from './damage-table';
import { figure } from './figures';

const { pilots, pilot } = defineProps<{ pilots: PilotSheet[]; pilot: PilotSheet }>();

interface Rival {
  label: string;
  name: string;
  damage: number;
}

const rivals = computed(() => {
  const enemies = pilots.filter(({ team }) => team === null || team !== pilot.team);
  const worst = (label: string, damageOf: (other: PilotSheet) => number): Rival[] =>
    enemies
      .map((other) => ({ label, name: other.name, damage: damageOf(other) }))
      .filter(({ damage }) => damage >= 1)
      .sort((a, b) => b.damage - a.damage)
      .slice(0, 1);
  return [
    ...worst('Favourite target', (other) => damageBetween(pilot, other)),
    ...worst('Nemesis', (other) => damageBetween(other, pilot)),
  ];
});
</script>

<template>
  <div v-if="rivals.length > 0">
    <h3>Rivals <small>damage</small></h3>
    <p v-for="{ label, name, damage } in rivals" :key="label">
      <small>{{ label }}</small>
      <b
        ><span data-fit
          ><bdi>{{ name }}</bdi></span
        ></b
      >
      <span>{{ figure(damage) }}</span>
    </p>
  </div>
</template>

<style scoped>
p {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  column-gap: 2mm;
  align-items: baseline;
  margin-bottom: 1mm;
}

p small {
  grid-column: 1 / -1;
  color: var(--soft);
  font-size: 6.5pt;
}

b {
  font: 700 10pt / 4.2mm var(--font-display);
}
</style>
