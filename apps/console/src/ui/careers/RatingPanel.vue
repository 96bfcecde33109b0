<!-- The pilot's rating, mission by mission. -->
<script setup lang="ts">
import { FIRST_RATING, type PilotCareer } from '@podbay/formats';
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import PanelSection from '../kit/PanelSection.vue';
import { counted } from '../kit/words';
import { drawPlot } from '../owner/draw-plot';
import { formatCount } from '../owner/figures';
import { useDays } from './days';

const { career } = defineProps<{ career: PilotCareer }>();

const dayOf = useDays();
const canvas = useTemplateRef('canvas');
const peak = computed(() => career.bests.bestRating);
const summary = computed(
  () =>
    `A chart of their rating, from ${FIRST_RATING} to ${career.rating} over ${counted(career.missions, 'mission')}`,
);

watchPostEffect((onCleanup) => {
  if (!canvas.value) return;
  const { ratings } = career;
  const values = [FIRST_RATING, ...ratings.map(({ rating }) => rating)];
  onCleanup(
    drawPlot(canvas.value, {
      shape: 'line',
      labels: ['Start', ...ratings.map(({ at }) => dayOf(at))],
      series: [{ name: 'Rating', color: 'cyan', values }],
      format: formatCount,
      grain: 10,
      isZoomed: true,
    }),
  );
});
</script>

<template>
  <PanelSection class="rating" title="Rating">
    <template #tools>
      <p v-if="peak" class="muted small">
        Highest: {{ formatCount(peak.value) }}, on {{ dayOf(peak.at) }}
      </p>
    </template>
    <div class="frame"><canvas ref="canvas" role="img" :aria-label="summary" /></div>
  </PanelSection>
</template>

<style scoped>
.rating {
  display: grid;
  grid-template: auto minmax(16rem, 1fr) / minmax(0, 1fr);
}

.frame {
  position: relative;
  margin: 1rem var(--gap) 0.75rem 0.75rem;
}

/* Out of the flow, so that the panel sizes the chart and never the reverse. */
canvas {
  position: absolute;
}
</style>
