<!-- What a roster file would change, and which of its rows are at fault. -->
<script setup lang="ts">
import type { ImportReport } from '@podbay/formats';
import { computed, ref } from 'vue';
import ListPager from '../kit/ListPager.vue';
import PanelSection from '../kit/PanelSection.vue';
import { capitalised, listed } from '../kit/words';
import HabitCells from './HabitCells.vue';
import IdentityCells from './IdentityCells.vue';

const SKIPPED_SHOWN = 5;

const { report } = defineProps<{ report: ImportReport }>();

const offset = ref(0);
const skipped = computed(() => report.skipped.slice(offset.value, offset.value + SKIPPED_SHOWN));
const figures = computed(() => [
  { label: 'To add', count: report.added, tone: 'good' },
  { label: 'To update', count: report.updated, tone: 'live' },
  { label: 'Unchanged', count: report.unchanged, tone: 'idle' },
  { label: 'To skip', count: report.skipped.length, tone: 'busy' },
]);
</script>

<template>
  <dl class="fields">
    <div
      v-for="{ label, count, tone } in figures"
      :key="label"
      :class="['panel figure', `tone-${count > 0 ? tone : 'idle'}`]"
    >
      <dt class="eyebrow">{{ label }}</dt>
      <dd>{{ count.toLocaleString() }}</dd>
    </div>
  </dl>

  <PanelSection v-if="report.skipped.length > 0" title="Rows to skip">
    <ul>
      <li v-for="{ line, reason } in skipped" :key="line" class="fault">
        <span class="tag tone-busy">Line {{ line }}</span
        >{{ capitalised(reason) }}
      </li>
    </ul>
    <ListPager v-model="offset" :total="report.skipped.length" :limit="SKIPPED_SHOWN" />
  </PanelSection>

  <PanelSection
    v-if="report.preview.length > 0"
    :title="
      report.preview.length < report.added + report.updated
        ? `The first ${report.preview.length} changes`
        : 'Changes'
    "
  >
    <template #tools>
      <p v-if="report.ignoredColumns.length > 0" class="muted small">
        Columns not read: {{ listed(report.ignoredColumns) }}
      </p>
    </template>
    <table class="table" aria-label="Changes">
      <thead>
        <tr class="eyebrow">
          <th scope="col">Line</th>
          <th scope="col">Callsign</th>
          <th scope="col">Name and email</th>
          <th scope="col">Experience</th>
          <th scope="col">Mech</th>
          <th scope="col">Change</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="pilot in report.preview" :key="pilot.line">
          <td class="muted">{{ pilot.line }}</td>
          <IdentityCells :pilot />
          <HabitCells :pilot />
          <td>
            <span v-if="pilot.change === 'added'" class="tag tone-good">Add</span>
            <span v-else class="tag tone-live">Update</span>
          </td>
        </tr>
      </tbody>
    </table>
  </PanelSection>
</template>

<style scoped>
.figure {
  padding: 0.8rem var(--gap);
  border-top: 3px solid var(--tone);
}

dd {
  color: var(--tone);
  font-family: var(--font-display);
  font-size: 2.2rem;
  font-weight: 700;
  line-height: 1.1;
}

ul {
  padding: 0.5rem var(--gap);
}

.fault {
  display: flex;
  gap: 0.8rem;
  align-items: baseline;
  padding-block: 0.3rem;
  overflow-wrap: anywhere;
}
</style>
