<!-- A mech from in front, as on a score sheet, in the colour of the text around it. -->
<script setup lang="ts">
import type { OfferedMech } from '@podbay/formats';

defineProps<{ mech: OfferedMech }>();
</script>

<template>
  <svg
    :viewBox="`${-mech.width / 2} 0 ${mech.width} ${mech.height}`"
    preserveAspectRatio="xMidYMax"
    aria-hidden="true"
  >
    <polygon v-for="({ points }, index) in mech.plates" :key="index" :points />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  overflow: visible;
}

polygon {
  fill: var(--raised);
  stroke: currentcolor;
  stroke-linejoin: round;
  stroke-width: 0.6px;
  vector-effect: non-scaling-stroke;
}
</style>
