<!-- What a mission is: its map, and under that its scenario and conditions. -->
<script setup lang="ts">
import { formatClock, type MissionView } from '@podbay/formats';
import { capitalised } from '../kit/words';
import { useTitles } from './titles';

defineProps<{ mission: MissionView }>();
const titleOf = useTitles();
</script>

<template>
  <div>
    <p class="map">{{ titleOf('maps', mission.map) }}</p>
    <p class="muted conditions">
      {{ titleOf('scenarios', mission.scenario) }} · {{ capitalised(mission.time) }},
      {{ mission.weather }} · {{ formatClock(mission.length) }}
    </p>
  </div>
</template>

<style scoped>
.map {
  font-family: var(--font-display);
  font-size: 1.1em;
  font-weight: 700;
  line-height: 1.25;
}

.conditions {
  font-size: max(0.85rem, 0.6em);
}
</style>
