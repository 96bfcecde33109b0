<!-- One pilot's career, made to be turned round and shown to them. So it has no name or email. -->
<script setup lang="ts">
import { Rocket } from '@lucide/vue';
import EmptyState from '../kit/EmptyState.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import QueryResult from '../kit/QueryResult.vue';
import AchievementsPanel from './AchievementsPanel.vue';
import { useCareer } from './api';
import BestsPanel from './BestsPanel.vue';
import CareerBanner from './CareerBanner.vue';
import HabitsPanel from './HabitsPanel.vue';
import LadderPanel from './LadderPanel.vue';
import MissionsPanel from './MissionsPanel.vue';
import RatingPanel from './RatingPanel.vue';

const { id } = defineProps<{ id: number }>();

const query = useCareer(id);
</script>

<template>
  <QueryResult v-slot="{ data: career }" :query what="the career">
    <NoticeBox v-if="career.isCounting" tone="busy">
      Ratings are being counted again, so some of these figures may change.
    </NoticeBox>
    <CareerBanner :career />
    <div v-if="career.missions > 0" class="with-aside level">
      <div class="stack">
        <RatingPanel :career />
        <BestsPanel :bests="career.bests" />
      </div>
      <HabitsPanel :career />
    </div>
    <EmptyState v-else class="panel" :icon="Rocket" title="A career starts with one mission">
      Their rating, bests and nemesis appear after their first. Drills, practice and void missions
      do not count.
    </EmptyState>
    <LadderPanel :career />
    <AchievementsPanel v-if="career.achievements.length > 0" :achievements="career.achievements" />
    <MissionsPanel :pilot-id="id" />
  </QueryResult>
</template>

<style scoped>
.level {
  --aside: 22rem;

  align-items: stretch;
}

.level > .stack {
  grid-template-rows: 1fr auto;
}
</style>
