<!-- Some of a party's heats, under a heading: who is in each, and when it flies. -->
<script setup lang="ts">
import type { MissionView } from '@podbay/formats';
import { RouterLink } from 'vue-router';
import { bayNames } from '../check-in/queued';
import StatusLamp from '../kit/StatusLamp.vue';
import type { Status } from '../kit/tone';
import { useVenueTime } from '../kit/venue-time';
import { capitalised } from '../kit/words';
import CrewLine from '../missions/CrewLine.vue';
import { isOver, MISSION_STATUS } from '../missions/mission-status';

const { partyName } = defineProps<{ title: string; partyName: string; heats: MissionView[] }>();
const { formatTime } = useVenueTime();

function statusOf({ state, voidReason, estimatedStartAt }: MissionView): Status {
  if (voidReason !== null) return { label: 'Void', tone: 'bad' };
  if (state !== 'scheduled' || !estimatedStartAt) return MISSION_STATUS[state];
  return { label: `About ${formatTime(estimatedStartAt)}`, tone: 'idle' };
}

function nameOf({ id, title }: MissionView): string {
  return capitalised(title?.replace(`${partyName}, `, '') ?? `mission ${id}`);
}
</script>

<template>
  <div class="round">
    <h3 class="eyebrow">{{ title }}</h3>
    <div v-for="heat in heats" :key="heat.id" class="heat">
      <p class="row">
        <RouterLink :to="isOver(heat) ? `/history/${heat.id}` : '/'">{{ nameOf(heat) }}</RouterLink>
        <span class="small muted bay">{{ bayNames(heat.bayIds) }}</span>
        <StatusLamp :status="statusOf(heat)" />
      </p>
      <CrewLine :hosts="heat.hosts" />
    </div>
  </div>
</template>

<style scoped>
.round {
  display: grid;
  gap: 0.7rem;
  padding: 0.9rem var(--gap) 1.1rem;

  & + & {
    border-top: 1px solid var(--line);
  }
}

.heat {
  display: grid;
  gap: 0.35rem;
}

.bay {
  flex: auto;
}

a {
  font-family: var(--font-display);
  font-weight: 700;
}
</style>
