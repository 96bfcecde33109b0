<!-- The scores of the last mission to finish. -->
<script setup lang="ts">
import { ChevronRight, Trophy } from '@lucide/vue';
import type { MissionView } from '@podbay/formats';
import { ScoreTable } from '@podbay/render/screens';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import MissionTitle from '../missions/MissionTitle.vue';
import TeamTotals from '../missions/TeamTotals.vue';

defineProps<{ mission: MissionView | null }>();
</script>

<template>
  <PanelSection title="Latest result">
    <template #tools>
      <RouterLink v-if="mission" class="button quiet more" :to="`/history/${mission.id}`">
        Mission {{ mission.id }}<ChevronRight />
      </RouterLink>
    </template>
    <template v-if="mission">
      <MissionTitle class="title" :mission="mission" />
      <div class="scores table-scroll">
        <TeamTotals :scores="mission.scores" /> <ScoreTable :scores="mission.scores" compact />
      </div>
    </template>
    <EmptyState v-else :icon="Trophy" title="No result yet">
      The scores of the last mission to finish stay here.
    </EmptyState>
  </PanelSection>
</template>

<style scoped>
.more {
  margin-right: -0.8rem;
}

.title {
  padding: 0.9rem var(--gap) 0.4rem;
}

.scores {
  padding: 0 0.5rem 0.5rem;
  font-size: 0.92rem;
}
</style>
