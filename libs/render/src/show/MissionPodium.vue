<!-- How a mission ended: the winner, the podium and everyone's score. It goes inside a backdrop. -->
<script setup lang="ts">
import type { ScoreRow } from '@podbay/formats';
import type { Mission } from '@podbay/sim';
import { computed } from 'vue';
import { teamsOf } from '../overlay/contest';
import FittedName from '../screens/FittedName.vue';
import TeamScores from '../viewer/TeamScores.vue';
import { podiumOf } from './podium';
import PodiumStep from './PodiumStep.vue';
import PortraitStudio from './PortraitStudio.vue';
import ScoreColumns from './ScoreColumns.vue';
import ShowCard from './ShowCard.vue';

const { scores, mission, isVoid } = defineProps<{
  scores: readonly ScoreRow[];
  mission: Mission;
  isVoid?: boolean;
}>();

/** A longer table needs two columns, which the podium makes room for. */
const MAX_BESIDE_FULL_PODIUM = 14;

const podium = computed(() => podiumOf(scores, isVoid));
const teams = computed(() => (isVoid ? [] : teamsOf(scores, mission.seats)));
const isCrowded = computed(() => scores.length > MAX_BESIDE_FULL_PODIUM);

function tableRoom(isTall: boolean): { width: number; height: number } {
  const isAlone = podium.value.steps.length === 0;
  if (isTall) return { width: 28, height: isAlone ? 44 : 24 };
  return { width: isAlone ? 64 : isCrowded.value ? 35 : 26, height: 23 };
}
</script>

<template>
  <ShowCard v-slot="{ isTall }">
    <header>
      <p class="eyebrow">Final result{{ podium.isHumansOnly ? ' · podium of humans' : '' }}</p>
      <h1 :class="{ stacked: isTall }">
        <FittedName v-if="podium.headline.name" :name="podium.headline.name" class="winner" />
        {{ podium.headline.words }}
      </h1>
      <TeamScores :teams class="totals" />
    </header>
    <div class="body" :class="{ stacked: isTall, crowded: isCrowded }">
      <PortraitStudio v-if="podium.steps.length > 0" :mission>
        <ol aria-label="Podium">
          <PodiumStep v-for="step in podium.steps" :key="step.place" :step :mission />
        </ol>
      </PortraitStudio>
      <ScoreColumns :scores v-bind="tableRoom(isTall)" />
    </div>
  </ShowCard>
</template>

<style scoped>
header {
  width: 100%;
}

h1 {
  display: flex;
  gap: 0.3em;
  justify-content: center;
  font-size: 3em;
  line-height: 1.3;
  white-space: nowrap;

  &.stacked {
    font-size: 1.9em;
  }
}

.winner {
  color: var(--amber);
}

.totals {
  font-size: 1.15em;
}

.body {
  display: flex;
  gap: 1.5em;
  align-items: end;
  justify-content: center;
  width: 100%;

  &.stacked {
    flex-direction: column;
    gap: 0.8em;
    align-items: center;
  }
}

ol {
  display: flex;
  gap: 0.4em;
  align-items: end;
  justify-content: center;
  min-width: 0;
  max-width: 100%;
  margin: 0;
  padding: 0;
  list-style: none;
}

:is(.stacked, .crowded) > ol {
  font-size: 0.76em;
}
</style>
