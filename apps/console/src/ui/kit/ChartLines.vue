<!-- A map's lines from above, as the radar draws them. -->
<script setup lang="ts">
import type { Chart } from '@podbay/formats';

defineProps<{ extent: number; layers: Chart['layers'] }>();
</script>

<template>
  <svg :viewBox="`${-extent} ${-extent} ${2 * extent} ${2 * extent}`">
    <path v-for="({ color, path }, index) in layers" :key="index" :stroke="color" :d="path" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  overflow: visible;
}

path {
  fill: none;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
</style>
