<!-- The group that flies next in a bay, and when. -->
<script setup lang="ts">
import type { Bay } from '@podbay/formats';
import { computed } from 'vue';
import { useVenueTime } from '../kit/venue-time';
import CrewLine from '../missions/CrewLine.vue';
import type { Neighbour } from './desk-view';
import GroupCard from './GroupCard.vue';

const { next } = defineProps<{ bay: Bay; next: Neighbour | undefined; named: boolean }>();

const { formatInstant } = useVenueTime();
const when = computed(() => {
  const { startsAt, estimatedStartAt } = next?.mission ?? {};
  if (startsAt) return `Booked ${formatInstant(startsAt)}`;
  return estimatedStartAt && `About ${formatInstant(estimatedStartAt)}`;
});
</script>

<template>
  <GroupCard
    :heading="named ? `Next in ${bay.name}` : 'Next'"
    :label="`Next in ${bay.name}`"
    :group="next"
    empty="No group is queued. F2 checks a group in."
  >
    <template #aside
      ><span v-if="when" class="tag tone-live">{{ when }}</span></template
    >
    <CrewLine v-if="next" :hosts="next.mission.hosts" />
  </GroupCard>
</template>
