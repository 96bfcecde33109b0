<!-- The pilot's personal bests, each with the mission that set it. -->
<script setup lang="ts">
import type { Measure, PilotCareer } from '@podbay/formats';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import PanelSection from '../kit/PanelSection.vue';
import { formatCount } from '../owner/figures';
import { useDays } from './days';

const { bests } = defineProps<{ bests: PilotCareer['bests'] }>();

const SHOWN: { measure: Measure; label: string; unit?: string }[] = [
  { measure: 'bestScore', label: 'Score' },
  { measure: 'bestKills', label: 'Kills' },
  { measure: 'bestDamage', label: 'Damage' },
  { measure: 'bestAccuracy', label: 'Accuracy', unit: '%' },
  { measure: 'streak', label: 'Wins in a row' },
];

const dayOf = useDays();
const rows = computed(() => SHOWN.map((row) => ({ ...row, best: bests[row.measure] })));
</script>

<template>
  <PanelSection title="Personal bests">
    <dl class="padded">
      <div v-for="{ label, unit, best } in rows" :key="label">
        <dt class="eyebrow">{{ label }}</dt>
        <dd v-if="best">
          <b>{{ formatCount(best.value) }}{{ unit }}</b>
          <RouterLink
            class="small"
            :to="`/history/${best.missionId}`"
            :title="`Mission ${best.missionId}`"
            >{{ dayOf(best.at) }}</RouterLink
          >
        </dd>
        <dd v-else class="muted"><b>–</b><span class="small">Not yet</span></dd>
      </div>
    </dl>
  </PanelSection>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
  gap: 1rem;
}

b {
  display: block;
  font: 700 1.8rem / 1.2 var(--font-display);
}

a:not(:hover) {
  text-decoration: none;
}
</style>
