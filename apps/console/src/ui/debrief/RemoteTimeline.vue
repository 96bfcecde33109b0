<!-- The remote's slider, over the score graph, with a mark for each kill and each change of lead. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import { computed } from 'vue';
import type { Digest } from './digest';

const { digest, lengthSeconds } = defineProps<{
  /** None until the spool has been read, or for a file that only the station has. */
  digest: Digest | undefined;
  seconds: number;
  lengthSeconds: number;
}>();
defineEmits<{ seek: [seconds: number] }>();

const HEIGHT = 100;

const percentOf = (seconds: number): string => `${(100 * seconds) / (lengthSeconds || 1)}%`;
const paths = computed(() => {
  const graphs = digest?.graphs ?? [];
  const scores = graphs.flatMap(({ steps }) => steps.map(({ score }) => score));
  const low = scores.reduce((a, b) => Math.min(a, b), 0);
  const high = scores.reduce((a, b) => Math.max(a, b), 1);
  const yOf = (score: number): number => (HEIGHT * (high - score)) / (high - low);
  return graphs.map(({ color, steps }) => {
    const corners = steps.map(({ seconds, score }) => `H${seconds}V${yOf(score)}`);
    return { color, path: `M0 ${yOf(0)}${corners.join('')}H${lengthSeconds}` };
  });
});
</script>

<template>
  <div class="timeline">
    <div class="track" aria-hidden="true">
      <svg :viewBox="`0 0 ${lengthSeconds || 1} ${HEIGHT}`" preserveAspectRatio="none">
        <path v-for="({ color, path }, index) in paths" :key="index" :d="path" :stroke="color" />
      </svg>
      <i
        v-for="(at, index) in digest?.killSeconds"
        :key="index"
        class="kill"
        :style="{ left: percentOf(at) }"
      />
      <i
        v-for="lead in digest?.leadChanges"
        :key="lead.seconds"
        class="lead"
        :style="{ left: percentOf(lead.seconds), background: lead.color }"
      />
      <i class="head" :style="{ left: percentOf(seconds) }" />
    </div>
    <input
      type="range"
      aria-label="Position"
      :aria-valuetext="formatClock(seconds)"
      min="0"
      step="0.1"
      :max="lengthSeconds"
      :value="seconds"
      @input="$emit('seek', ($event.target as HTMLInputElement).valueAsNumber)"
    />
  </div>
</template>

<style scoped>
.timeline {
  --inset: 0.75rem;

  position: relative;
  height: 8rem;
  border-radius: var(--radius);
  background: var(--well);

  &:has(:focus-visible) {
    outline: 2px solid var(--cyan);
  }
}

.track {
  position: absolute;
  inset: 0 var(--inset);
}

svg {
  position: absolute;
  top: 1.3rem;
  width: 100%;
  height: calc(100% - 2.6rem);
  overflow: visible;
}

path {
  fill: none;
  stroke-width: 1.5;
  vector-effect: non-scaling-stroke;
}

i {
  position: absolute;
  translate: -50%;
}

.kill {
  bottom: 0.25rem;
  width: 2px;
  height: 0.6rem;
  background: var(--red);
}

.lead {
  top: 0.4rem;
  width: 0.5rem;
  height: 0.5rem;
  rotate: 45deg;
}

.head {
  inset-block: 0;
  width: 3px;
  background: var(--amber);
  box-shadow: 0 0 0.6rem var(--amber);
}

/* Unseen, over the whole graph. Its thumb is as wide as the two insets, so that it tracks the head. */
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  appearance: none;
  cursor: pointer;
  touch-action: pan-y;

  &::-webkit-slider-thumb {
    width: calc(2 * var(--inset));
    height: 8rem;
    appearance: none;
  }
}
</style>
