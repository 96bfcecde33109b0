<!-- Beside the day: the chosen mission, and the turnaround that the estimates rest on. -->
<script setup lang="ts">
import { formatClock, type Timeline } from '@podbay/formats';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import PanelSection from '../kit/PanelSection.vue';
import { useVenueTime } from '../kit/venue-time';
import { counted } from '../kit/words';
import CrewLine from '../missions/CrewLine.vue';
import { isOver, outcomeOf } from '../missions/mission-status';
import MissionTitle from '../missions/MissionTitle.vue';
import QueuedMission from './QueuedMission.vue';

const { timeline, selectedId } = defineProps<{ timeline: Timeline; selectedId?: number }>();

const { formatTime } = useVenueTime();
const entries = computed(() => timeline.lanes.flatMap((lane) => lane.entries));
const entry = computed(() => entries.value.find(({ mission }) => mission.id === selectedId));
const basis = computed(() => {
  const { samples } = timeline.turnaround;
  return samples > 0
    ? `Measured over the last ${counted(samples, 'changeover')}.`
    : 'Assumed, until one group has waited for another.';
});
</script>

<template>
  <div class="stack">
    <PanelSection title="Mission">
      <p v-if="!entry" class="padded muted">
        <template v-if="entries.length > 0">
          Choose a mission to load, edit or cancel it. Drag a walk-in to another place, or a booking
          to another time.
        </template>
        <template v-else>
          Nothing flies on this day. <RouterLink to="/check-in">Check a group in</RouterLink> to
          fill it.
        </template>
      </p>
      <QueuedMission
        v-else-if="entry.mission.state === 'scheduled'"
        :key="entry.mission.id"
        :mission="entry.mission"
        :bays="timeline.lanes.map(({ bay }) => bay)"
      />
      <div v-else class="stack padded tight">
        <p class="eyebrow">
          {{ outcomeOf(entry.mission).label }} · {{ formatTime(entry.startAt) }} to
          {{ formatTime(entry.endAt) }}
        </p>
        <MissionTitle :mission="entry.mission" />
        <CrewLine :hosts="entry.mission.hosts" />
        <RouterLink v-if="isOver(entry.mission)" class="button" :to="`/history/${entry.mission.id}`"
          >See its results</RouterLink
        >
        <RouterLink v-else class="button" to="/">Go to the desk</RouterLink>
      </div>
    </PanelSection>
    <PanelSection title="Turnaround">
      <template #tools>
        <p class="figure">{{ formatClock(timeline.turnaround.seconds) }}</p>
      </template>
      <p class="padded muted small">From the end of one mission to the next launch. {{ basis }}</p>
    </PanelSection>
  </div>
</template>

<style scoped>
.tight {
  gap: 0.6rem;
}

.figure {
  color: var(--cyan);
  font-family: var(--font-display);
  font-size: 1.7rem;
  font-weight: 700;
}
</style>
