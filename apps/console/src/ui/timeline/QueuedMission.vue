<!-- A queued mission: when it should start, what holds it up, and what can be done with it. -->
<script setup lang="ts">
import { Clock, Hand, Pencil, TriangleAlert, Upload, X } from '@lucide/vue';
import type { Bay, MissionView } from '@podbay/formats';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import { useCommands } from '../desk/commands';
import { useVenueTime } from '../kit/venue-time';
import CrewLine from '../missions/CrewLine.vue';
import MissionTitle from '../missions/MissionTitle.vue';
import { kindOf, lateness } from './kinds';
import RetimeDialog from './RetimeDialog.vue';

const { mission, bays } = defineProps<{ mission: MissionView; bays: Bay[] }>();

const commands = useCommands();
const { formatInstant, formatTime } = useVenueTime();
const retiming = ref(false);

const where = computed(() =>
  bays
    .filter(({ id }) => mission.bayIds.includes(id))
    .map(({ name }) => name)
    .join(' + '),
);
const late = computed(() => {
  const { startsAt, estimatedStartAt } = mission;
  if (!startsAt || !estimatedStartAt) return undefined;
  const words = lateness((Date.parse(estimatedStartAt) - Date.parse(startsAt)) / 1000);
  return words && `${words} for ${formatTime(startsAt)}`;
});
</script>

<template>
  <div class="queued">
    <div class="top">
      <time
        v-if="mission.estimatedStartAt"
        :datetime="mission.estimatedStartAt"
        title="Estimated start"
      >
        {{ formatInstant(mission.estimatedStartAt) }}
      </time>
      <span class="tag" :class="`tone-${kindOf(mission).tone}`">{{ kindOf(mission).label }}</span>
      <span v-if="late" class="tag tone-bad">{{ late }}</span>
      <slot />
    </div>
    <p class="eyebrow">Mission {{ mission.id }} · {{ where }}</p>
    <p v-if="mission.title" class="title">{{ mission.title }}</p>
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
      <button
        class="button quiet icon"
        :aria-label="`Set the time of mission ${mission.id}`"
        title="Set the time"
        @click="retiming = true"
      >
        <Clock />
      </button>
      <RouterLink
        class="button quiet icon"
        :aria-label="`Edit mission ${mission.id}`"
        title="Edit"
        :to="`/missions/${mission.id}/edit`"
      >
        <Pencil />
      </RouterLink>
      <button
        class="button quiet icon"
        :aria-label="`Cancel mission ${mission.id}`"
        title="Cancel"
        :disabled="commands.busy"
        @click="commands.cancel(mission)"
      >
        <X />
      </button>
    </div>
    <RetimeDialog v-if="retiming" :mission="mission" @close="retiming = false" />
  </div>
</template>

<style scoped>
.queued {
  display: grid;
  gap: 0.4rem;
  padding: 0.8rem var(--gap);
}

.top {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 0.6rem;
  align-items: center;
}

time,
.title {
  font-family: var(--font-display);
  font-size: 1.2rem;
  font-weight: 700;
  overflow-wrap: anywhere;
}

.title {
  color: var(--amber);
  font-size: 1.1rem;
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
  flex-wrap: nowrap;
  gap: 0;
}

.buttons > :first-child {
  margin-right: auto;
}
</style>
