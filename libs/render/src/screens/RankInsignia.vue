<!-- A rank's insignia, an em high, in the colour of the text around it. -->
<script setup lang="ts">
import type { Rank } from '@podbay/formats';
import { INSIGNIA_SIZE, marksPathOf, SHIELD_PATH } from './insignia';

defineProps<{ rank: Rank }>();

const VIEW_BOX = [-0.5, -0.5, 1, 1].map((share) => share * INSIGNIA_SIZE).join(' ');
</script>

<template>
  <svg class="insignia" :viewBox="VIEW_BOX" aria-hidden="true">
    <path class="shield" :d="SHIELD_PATH" />
    <path :d="marksPathOf(rank)" />
  </svg>
</template>

<style scoped>
.insignia {
  flex: none;
  width: 1em;
  height: 1em;
  fill: currentColor;
}

.shield {
  fill-opacity: 0.12;
  stroke: currentColor;
  stroke-width: 4;
}
</style>
