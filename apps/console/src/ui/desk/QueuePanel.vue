<!-- The scheduled missions, the next to fly first. -->
<script setup lang="ts">
import { Hand, ListOrdered, Pencil, TriangleAlert, Upload, X } from '@lucide/vue';
import type { Desk, MissionView } from '@podbay/formats';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import { formatInstant } from '../kit/words';
import CrewLine from '../missions/CrewLine.vue';
import MissionTitle from '../missions/MissionTitle.vue';
import { useCommands } from './commands';
import { queueOf } from './desk-view';

const { desk } = defineProps<{ desk: Desk }>();

const commands = useCommands();
const queue = computed(() => queueOf(desk));

function bayName({ bayId }: MissionView): string | undefined {
  return desk.bays.find(({ id }) => id === bayId)?.name;
}
</script>

<template>
  <PanelSection title="Up next">
    <template #tools>
      <p v-if="queue.length > 0" class="eyebrow">{{ queue.length }} queued</p>
    </template>
    <EmptyState v-if="queue.length === 0" :icon="ListOrdered" title="The queue is empty">
      Missions that you queue, or set a time for, wait here.
    </EmptyState>
    <ol v-else>
      <li
        v-for="mission in queue"
        :key="mission.id"
        class="entry"
        :aria-label="`Mission ${mission.id}`"
      >
        <div class="top">
          <p class="eyebrow">Mission {{ mission.id }} · {{ bayName(mission) }}</p>
          <time v-if="mission.startsAt" class="tag tone-live" :datetime="mission.startsAt">
            {{ formatInstant(mission.startsAt) }}
          </time>
        </div>
        <MissionTitle :mission="mission" />
        <CrewLine :hosts="mission.hosts" />
        <p v-for="blocker in mission.blockers" :key="blocker" class="note small">
          <Hand />{{ blocker }}
        </p>
        <p v-for="warning in mission.warnings" :key="warning" class="note small muted">
          <TriangleAlert />{{ warning }}
        </p>
        <div class="row buttons">
          <button
            class="button accent"
            :aria-label="`Load mission ${mission.id}`"
            :disabled="commands.busy || mission.blockers.length > 0"
            @click="commands.load(mission)"
          >
            <Upload />Load
          </button>
          <RouterLink
            class="button quiet"
            :aria-label="`Edit mission ${mission.id}`"
            :to="`/missions/${mission.id}/edit`"
          >
            <Pencil />Edit
          </RouterLink>
          <button
            class="button quiet"
            :aria-label="`Cancel mission ${mission.id}`"
            :disabled="commands.busy"
            @click="commands.cancel(mission)"
          >
            <X />Cancel
          </button>
        </div>
      </li>
    </ol>
  </PanelSection>
</template>

<style scoped>
.entry {
  display: grid;
  gap: 0.45rem;
  padding: 0.9rem var(--gap);
}

.entry + .entry {
  border-top: 1px solid var(--line);
}

.top {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
  align-items: center;
  justify-content: space-between;
}

.note {
  display: flex;
  gap: 0.45rem;
  overflow-wrap: anywhere;
}

.note .lucide {
  margin-top: 0.15em;
  color: var(--amber);
}

.buttons {
  gap: 0.2rem;
  margin-top: 0.2rem;
}

.buttons > :first-child {
  margin-right: auto;
}
</style>
