<!-- The report: how busy the venue was on the days chosen, and what went wrong. -->
<script setup lang="ts">
import { ChartColumn, Download } from '@lucide/vue';
import type { DaySpan } from '@podbay/formats';
import { computed, shallowRef } from 'vue';
import EmptyState from '../kit/EmptyState.vue';
import QueryResult from '../kit/QueryResult.vue';
import { ownerApi, useReport } from './api';
import { plotsOf } from './charts';
import OwnerFrame from './OwnerFrame.vue';
import PlotPanel from './PlotPanel.vue';
import ReportTotals from './ReportTotals.vue';
import SpanPicker from './SpanPicker.vue';

const span = shallowRef<DaySpan>();
const report = useReport(() => span.value);
const isStale = report.isPlaceholderData;
const plots = computed(() => (report.data.value ? plotsOf(report.data.value) : []));
</script>

<template>
  <OwnerFrame title="Report" summary="How busy the venue was, who came, and what went wrong.">
    <div class="row tools">
      <SpanPicker v-model="span" />
      <a v-if="span" class="button" download :href="ownerApi.reportCsvUrl(span, 'days')"
        ><Download />Save CSV</a
      >
    </div>
    <QueryResult v-slot="{ data }" :query="report" what="the report">
      <div class="stack" :aria-busy="isStale">
        <EmptyState
          v-if="data.totals.missions + data.totals.faults === 0"
          class="panel"
          :icon="ChartColumn"
          title="Nothing was flown"
        >
          A mission counts once it has finished, unless it is void, a drill or a trial. Choose other
          days above.
        </EmptyState>
        <template v-else>
          <ReportTotals :totals="data.totals" />
          <div class="plots">
            <PlotPanel v-for="plot in plots" :key="plot.title" :plot="plot" :span="data" />
          </div>
          <p class="muted small">
            Days and hours are those of {{ data.timeZone }}. Void and aborted missions, drills and
            trials do not count.
          </p>
        </template>
      </div>
    </QueryResult>
  </OwnerFrame>
</template>

<style scoped>
.tools {
  justify-content: space-between;
}

[aria-busy='true'] {
  opacity: 0.45;
  transition: opacity 0.2s 0.15s;
}

.plots {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);

  @media (width >= 56rem) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
