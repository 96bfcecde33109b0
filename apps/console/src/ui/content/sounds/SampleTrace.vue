<!-- The shape of a zone's sample, with its loop marked. -->
<script setup lang="ts">
import { isRecipe, type PatchZone } from '@podbay/formats';
import { peaksOf } from '@podbay/render/showroom';
import { computed } from 'vue';

const { zone } = defineProps<{ zone: PatchZone | undefined }>();

const COLUMNS = 180;

const sample = computed(() => zone?.sample);
const path = computed(() =>
  (sample.value ? peaksOf(sample.value, COLUMNS) : [])
    .map((peak, column) => `M${column + 0.5} ${-peak - 0.005}V${peak + 0.005}`)
    .join(''),
);
const loop = computed(() => {
  if (!zone?.loops) return undefined;
  const { sample: looped } = zone;
  if (isRecipe(looped) || !looped.loop) return { x: 0, width: COLUMNS };
  const [start, end] = looped.loop;
  const columnsPerFrame = COLUMNS / (looped.seconds * looped.rate);
  return { x: start * columnsPerFrame, width: (end - start) * columnsPerFrame };
});
</script>

<template>
  <div class="trace">
    <svg :viewBox="`0 -1.25 ${COLUMNS} 2.5`" preserveAspectRatio="none" aria-hidden="true">
      <rect v-if="loop" v-bind="loop" y="-1.25" height="2.5" />
      <path :d="path" />
    </svg>
    <p class="mono small muted">
      <template v-if="sample">{{ sample.name }} · {{ sample.seconds.toFixed(2) }} s</template>
      <template v-else>No zone has this note</template>
    </p>
  </div>
</template>

<style scoped>
.trace {
  position: relative;
  border-radius: var(--radius);
  background: var(--well);
  color: color-mix(in srgb, var(--cyan) 70%, var(--well));
}

.held {
  color: var(--cyan);
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

path {
  stroke: currentcolor;
  stroke-width: 0.55;
}

rect {
  fill: rgb(95 220 240 / 6%);
}

p {
  position: absolute;
  inset: 0.3rem 0.6rem auto;
}
</style>
