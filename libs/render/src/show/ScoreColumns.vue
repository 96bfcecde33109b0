<!-- Everyone's score, in as many columns as it takes to fit `width` by `height` ems. -->
<script setup lang="ts">
import type { ScoreRow } from '@podbay/formats';
import { computed } from 'vue';
import FittedName from '../screens/FittedName.vue';
import ScoreTable from '../screens/ScoreTable.vue';
import { arrangeCrowd } from '../viewer/crowd';

const { scores, width, height } = defineProps<{
  scores: readonly ScoreRow[];
  width: number;
  height: number;
}>();

const COLUMN_EMS = { narrow: 27, gap: 0.5, withDamage: 46 };
const ROW_EMS = 2.1;

const crowd = computed(() =>
  // One row is the heading's.
  arrangeCrowd(scores, height / ROW_EMS - 1, width / (COLUMN_EMS.narrow + COLUMN_EMS.gap)),
);
const hasDamage = computed(
  () => crowd.value.columns.length === 1 && width >= COLUMN_EMS.withDamage,
);
</script>

<template>
  <div class="tables" :style="{ fontSize: `${crowd.scale}em`, gap: `${COLUMN_EMS.gap}em` }">
    <div
      v-for="(column, index) in crowd.columns"
      :key="index"
      class="sheet"
      :style="{ width: `${hasDamage ? COLUMN_EMS.withDamage : COLUMN_EMS.narrow}em` }"
    >
      <ScoreTable v-slot="{ callsign }" :scores="column" :compact="!hasDamage">
        <FittedName :name="callsign" class="callsign" />
      </ScoreTable>
    </div>
  </div>
</template>

<style scoped>
.tables {
  display: flex;
  flex: none;
  align-items: start;
}

.sheet {
  padding: 0.1em 0.3em;
  clip-path: var(--plate);
  background: rgb(16 23 31 / 88%);
  line-height: 1.2;
}

/* The callsign takes what the figures leave, and asks for no more. */
.sheet :deep(.pilot) {
  width: 100%;
  max-width: 0;
}

.sheet :deep(thead th:not(.rank, .pilot)) {
  padding-left: 0;
  letter-spacing: 0.06em;
}

.callsign {
  font-weight: 700;
}
</style>
