<!-- The zones that one note plays together, each with how it is tuned, looped and let go. -->
<script setup lang="ts">
import type { PatchZone } from '@podbay/formats';
import PanelSection from '../../kit/PanelSection.vue';
import FigureList from '../FigureList.vue';
import { noteName, rangeName } from './notes';

defineProps<{ layers: readonly PatchZone[]; note: number }>();

const secondsOf = (seconds: number): string => `${Number(seconds.toFixed(2))} s`;

function figuresOf(zone: PatchZone): Record<string, string> {
  const { rootNote, tuneCents, gain, pan, loops, lowPass } = zone;
  const side = `${Math.round(100 * Math.abs(pan))}% ${pan < 0 ? 'left' : 'right'}`;
  return {
    Root: noteName(rootNote),
    Tuning: `${Math.round(tuneCents)} cents`,
    Loop: loops ? 'Yes' : 'No',
    Level: `${Math.round(100 * gain)}%`,
    Attack: secondsOf(zone.attackSeconds),
    Release: secondsOf(zone.releaseSeconds),
    ...(pan !== 0 && { Pan: side }),
    ...(lowPass && { 'Low pass': `${Math.round(lowPass.hertz)} Hz` }),
  };
}
</script>

<template>
  <PanelSection :title="`At ${noteName(note)}`">
    <div v-for="(zone, index) in layers" :key="index" class="padded layer">
      <p class="row">
        <bdi>{{ zone.sample.name }}</bdi><span class="small muted">{{ rangeName(zone.keys) }}</span>
      </p>
      <FigureList :figures="figuresOf(zone)" />
    </div>
    <p v-if="layers.length === 0" class="padded muted">It is silent at this note.</p>
  </PanelSection>
</template>

<style scoped>
.layer {
  padding-block: 0.8rem;

  & + & {
    border-top: 1px solid var(--line);
  }
}

.row {
  justify-content: space-between;
  margin-bottom: 0.5rem;
}

bdi {
  color: var(--amber);
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
