<!-- One of the report's charts, with the same figures as a table and as CSV. -->
<script setup lang="ts">
import { Download, Table2 } from '@lucide/vue';
import type { DaySpan } from '@podbay/formats';
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue';
import PanelSection from '../kit/PanelSection.vue';
import { ownerApi } from './api';
import type { Plot } from './charts';
import { drawPlot } from './draw-plot';

const props = defineProps<{ plot: Plot; span: DaySpan }>();

const isTable = ref(false);
const canvas = useTemplateRef('canvas');
const isBlank = computed(() => !props.plot.series.some(({ values }) => values.some(Boolean)));

watchPostEffect((onCleanup) => {
  if (canvas.value) onCleanup(drawPlot(canvas.value, props.plot));
});
</script>

<template>
  <PanelSection :title="plot.title">
    <template #tools>
      <button
        class="button quiet icon"
        title="Show as a table"
        :aria-label="`${plot.title}, as a table`"
        :aria-pressed="isTable"
        @click="isTable = !isTable"
      >
        <Table2 />
      </button>
      <a
        class="button quiet icon"
        download
        title="Save CSV"
        :aria-label="`${plot.title}, as CSV`"
        :href="ownerApi.reportCsvUrl(span, plot.table)"
        ><Download
      /></a>
    </template>
    <p v-if="isBlank" class="body blank muted">{{ plot.blank }}</p>
    <div
      v-else-if="isTable"
      class="body scroll"
      tabindex="0"
      role="group"
      :aria-label="`${plot.title}: the table`"
    >
      <table class="table" :aria-label="plot.title">
        <thead>
          <tr class="eyebrow">
            <th scope="col">{{ plot.heading }}</th>
            <th v-for="{ name } in plot.series" :key="name" scope="col" class="numeric">
              {{ name }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(label, row) in plot.labels" :key="row">
            <th scope="row">
              <bdi>{{ label }}</bdi>
            </th>
            <td v-for="{ name, values } in plot.series" :key="name" class="numeric">
              {{ plot.format(values[row] ?? null) }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <div v-else class="body chart">
      <ul class="row end small muted legend">
        <li
          v-for="{ name, color } in plot.series"
          :key="name"
          :style="{ '--swatch': `var(--${color})` }"
        >
          {{ name }}
        </li>
      </ul>
      <div class="frame">
        <canvas ref="canvas" role="img" :aria-label="`${plot.title}: a chart of its table`" />
      </div>
    </div>
  </PanelSection>
</template>

<style scoped>
.body {
  height: 17rem;
}

.blank {
  display: grid;
  place-items: center;
}

.scroll {
  overflow: auto;
  outline-offset: -2px;

  thead {
    position: sticky;
    top: 0;
    background: var(--panel);
  }
}

.chart {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.3rem;
  padding: 0.6rem var(--gap) 0.75rem 0.75rem;
}

.frame {
  position: relative;
}

.legend {
  gap: 0 1rem;

  li::before {
    display: inline-block;
    width: 0.6rem;
    height: 0.6rem;
    margin-right: 0.4rem;
    background: var(--swatch);
    content: '';
  }
}
</style>
