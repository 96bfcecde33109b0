<!-- Each side's score through the mission. The chosen pilot's side stands out. -->
<script setup lang="ts">
import type { Runner } from '@podbay/sim';
import { computed } from 'vue';

const { runners, endTick, seat } = defineProps<{
  runners: readonly Runner[];
  endTick: number;
  seat: number;
}>();

const scores = runners.flatMap(({ steps }) => steps.map(({ score }) => score));
const highest = scores.reduce((a, b) => Math.max(a, b), 1);
const lowest = scores.reduce((a, b) => Math.min(a, b), 0);
const traces = runners.map(({ name, color, seats, steps }) => {
  const path = steps.map(({ tick, score }) => `H${tick}V${-score}`).join('');
  return { name, color, seats, path: `M0 0${path}H${endTick}` };
});
const own = computed(() => traces.find(({ seats }) => seats.includes(seat)));
</script>

<template>
  <svg
    :viewBox="`0 ${-highest} ${endTick} ${highest - lowest}`"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path v-for="{ name, color, path } in traces" :key="name" :d="path" :stroke="color" />
    <template v-if="own">
      <path class="ground" :d="`${own.path}V0Z`" :style="{ fill: own.color }" />
      <path class="own" :d="own.path" :stroke="own.color" />
    </template>
  </svg>
</template>

<style scoped>
svg {
  overflow: visible;
}

path {
  fill: none;
  opacity: 0.8;
  vector-effect: non-scaling-stroke;
}

.ground {
  opacity: 0.14;
}

.own {
  opacity: 1;
  stroke-width: 2.5;
}
</style>
