<!-- Every rank: those reached, with when, and those to come, with what they take. -->
<script setup lang="ts">
import type { PilotCareer } from '@podbay/formats';
import { RankInsignia } from '@podbay/render/screens';
import PanelSection from '../kit/PanelSection.vue';
import { formatCount } from '../owner/figures';
import { useDays } from './days';

defineProps<{ career: PilotCareer }>();

const dayOf = useDays();
</script>

<template>
  <PanelSection title="Ranks">
    <template #tools>
      <p class="muted small">
        {{ formatCount(career.renown) }} renown: {{ career.worth.mission }} for a mission,
        {{ career.worth.win }} for a win and {{ career.worth.kill }} for a kill
      </p>
    </template>
    <ol>
      <li
        v-for="rank in career.ladder"
        :key="rank.renown"
        :class="{ held: rank.renown <= career.renown }"
        :aria-current="rank.renown === career.rank.renown ? 'step' : undefined"
      >
        <RankInsignia :rank />
        <b>{{ rank.title }}</b>
        <span v-if="rank.reached">{{ dayOf(rank.reached.at) }}</span>
        <span v-else-if="rank.renown > career.renown"
          >{{ formatCount(rank.renown) }}<span class="visually-hidden"> renown</span></span
        >
      </li>
    </ol>
  </PanelSection>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(5.8rem, 1fr));
  padding: 0.6rem;
}

li {
  display: flex;
  flex-direction: column;
  gap: 0.25rem;
  align-items: center;
  padding: 0.7rem 0.2rem;
  color: var(--muted);
  text-align: center;
}

.insignia {
  color: var(--edge);
  font-size: 3rem;
}

b {
  font: 700 0.9rem / 1.15 var(--font-display);
}

span {
  margin-top: auto;
  font-size: 0.75rem;
}

.held .insignia {
  color: var(--amber);
}

.held b {
  color: var(--text);
}

[aria-current] {
  background: color-mix(in srgb, var(--amber) 12%, var(--panel));
  clip-path: var(--plate);
}
</style>
