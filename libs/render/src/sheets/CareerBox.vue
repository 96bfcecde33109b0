<!-- What the mission did for the pilot's career: their rank, their rating and any achievements. -->
<script setup lang="ts">
import { progressOf, signed, type CareerNews } from '@podbay/formats';
import { ordinal } from '@podbay/sim';
import { computed } from 'vue';
import RankInsignia from '../screens/RankInsignia.vue';
import { figure } from './figures';

const { career } = defineProps<{ career: CareerNews }>();

const MAX_LISTED = 6;

const achievements = computed(() => {
  const { achievements: all } = career;
  if (all.length <= MAX_LISTED) return all;
  return [...all.slice(0, MAX_LISTED - 1), `${all.length - MAX_LISTED + 1} more`];
});
</script>

<template>
  <div>
    <h3>
      Your career <small>{{ ordinal(career.missions) }} mission</small>
    </h3>
    <div class="standing" :class="{ promoted: career.isPromoted }">
      <RankInsignia :rank="career.rank" />
      <div class="words">
        <p class="label">{{ career.isPromoted ? 'Promoted to' : 'Rank' }}</p>
        <p class="title">
          <span data-fit>{{ career.rank.title }}</span>
        </p>
        <template v-if="career.next">
          <p class="bar"><i :style="{ width: `${100 * progressOf(career)}%` }" /></p>
          <p class="next">
            <span data-fit
              >{{ figure(career.next.renown - career.renown) }} renown to
              {{ career.next.title }}</span
            >
          </p>
        </template>
      </div>
    </div>
    <p class="rating">
      <span class="label">Rating</span>
      <b>{{ figure(career.rating.value) }}</b>
      <span v-if="career.rating.change === 0" class="next">no change</span>
      <b v-else :class="['change', { fall: career.rating.change < 0 }]">{{
        signed(career.rating.change)
      }}</b>
    </p>
    <template v-if="achievements.length > 0">
      <p class="label">New achievements</p>
      <ol>
        <li v-for="title in achievements" :key="title">{{ title }}</li>
      </ol>
    </template>
  </div>
</template>

<style scoped>
.standing {
  display: flex;
  gap: 2mm;
  align-items: center;
}

.insignia {
  font-size: 14mm;
}

.promoted {
  padding: 1.5mm 2mm 1.5mm 1mm;
  border: 0.5mm solid var(--lamp);
  background: var(--wash);
}

.promoted :is(.insignia, .label),
.change {
  color: var(--accent);
}

.words {
  flex: 1;
  min-width: 0;
}

.label {
  color: var(--soft);
  font: 500 7pt var(--font-display);
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

.promoted .label {
  color: #9a4507;
  font-weight: 700;
}

.title {
  font: 700 14pt / 5.6mm var(--font-display);
}

.bar {
  height: 1.2mm;
  margin: 0.5mm 0 0.7mm;
  background: var(--rule);
}

i {
  display: block;
  height: 100%;
  background: var(--accent);
}

.next {
  color: var(--soft);
  font-size: 6.5pt;
}

.rating {
  display: flex;
  gap: 2mm;
  align-items: baseline;
  margin-top: 1.2mm;
}

.rating b {
  font: 700 12pt var(--font-display);
}

.rating .change {
  font-size: 9pt;
}

.fall {
  color: var(--soft);
}

.rating + .label {
  margin-top: 0.6mm;
}

ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0.8mm;
  margin-top: 0.8mm;
}

li {
  padding: 0.2mm 1.4mm;
  border-left: 0.7mm solid var(--lamp);
  background: var(--wash);
  font: 700 8pt / 1.35 var(--font-display);
}
</style>
