<!-- A night's missions: those to come, and then those that are over, latest first. -->
<script setup lang="ts">
import type { League } from '@podbay/formats';
import { computed } from 'vue';
import PanelSection from '../kit/PanelSection.vue';
import { isOver } from '../missions/mission-status';
import HeatList from '../parties/HeatList.vue';

const { night } = defineProps<{ night: League }>();

const lists = computed(() => {
  const missions = night.final ? [...night.heats, night.final] : night.heats;
  // One that was cancelled before its launch says nothing of the night.
  const over = missions.filter((mission) => isOver(mission) && mission.launchedAt);
  return [
    { title: 'To fly', heats: missions.filter((mission) => !isOver(mission)) },
    { title: 'Flown', heats: over.reverse() },
  ].filter(({ heats }) => heats.length > 0);
});
</script>

<template>
  <PanelSection title="Heats">
    <HeatList
      v-for="{ title, heats } in lists"
      :key="title"
      :title
      :heats
      :party-name="night.name"
    />
    <p v-if="lists.length === 0" class="padded muted">None was flown.</p>
  </PanelSection>
</template>
