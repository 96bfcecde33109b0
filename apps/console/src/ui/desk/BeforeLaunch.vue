<!-- A mission that is loaded and not yet launched: every pod, and the remedies for any that blocks it. -->
<script setup lang="ts">
import type { Desk, MissionView } from '@podbay/formats';
import { computed } from 'vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { capitalised } from '../kit/words';
import { useTitles } from '../missions/titles';
import { healthFigures, healthStatus } from '../stations/health';
import { pilotsOf, placeOf, readinessOf, screensOf, type PilotHost } from './hosts';
import LaunchButton from './LaunchButton.vue';
import MissionHead from './MissionHead.vue';
import MissionTools from './MissionTools.vue';
import MissionTroubles from './MissionTroubles.vue';
import PilotActions from './PilotActions.vue';
import PilotName from './PilotName.vue';
import SeatedMark from './SeatedMark.vue';

const { mission } = defineProps<{ desk: Desk; mission: MissionView }>();

const titleOf = useTitles();
const seats = computed(() =>
  pilotsOf(mission)
    .filter(({ removed }) => !removed)
    .map((pilot) => ({
      pilot,
      status: readinessOf(pilot),
      // Bots start by themselves in a moment, and the operator can do nothing to hurry them.
      blocks: pilot.blocker !== null && !pilot.bot,
    })),
);
const people = computed(() => pilotsOf(mission).filter(({ bot, removed }) => !bot && !removed));
const seatedCount = computed(() => people.value.filter(({ isSeated }) => isSeated).length);

function kitOf({ vehicle, experience, health }: PilotHost): string {
  return [
    vehicle && titleOf('vehicles', vehicle),
    experience && capitalised(experience),
    healthFigures(health),
  ]
    .filter(Boolean)
    .join(' · ');
}
</script>

<template>
  <MissionHead :mission="mission"><LaunchButton :desk="desk" :mission="mission" /></MissionHead>
  <MissionTools :desk="desk" :mission="mission">
    <p v-if="people.length > 0" :class="['count', { all: seatedCount === people.length }]">
      {{ seatedCount }} of {{ people.length }} seated
    </p>
  </MissionTools>
  <ul class="seats" aria-label="Pilots">
    <li
      v-for="{ pilot, status, blocks } in seats"
      :key="pilot.callsign"
      :class="['seat', `tone-${status.tone}`, { blocks }]"
    >
      <PilotName class="who" :pilot="pilot" />
      <StatusLamp class="status" :status="status" />
      <template v-if="!blocks">
        <span class="presence"><SeatedMark v-if="!pilot.bot" :is-seated="pilot.isSeated" /></span>
        <p class="kit small muted" :title="kitOf(pilot)">{{ kitOf(pilot) }}</p>
      </template>
      <PilotActions
        class="actions"
        :desk="desk"
        :mission="mission"
        :pilot="pilot"
        :with-remedies="blocks"
      />
    </li>
  </ul>
  <MissionTroubles :mission="mission" />
  <ul v-if="screensOf(mission).length > 0" class="row screens small" aria-label="Other screens">
    <li v-for="host in screensOf(mission)" :key="host.address">
      <bdi>{{ placeOf(host) }}</bdi> <StatusLamp :status="healthStatus(host.health, true)" />
    </li>
  </ul>
</template>

<style scoped>
.count {
  padding-inline: 0.4rem;
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
  white-space: nowrap;
}

.all {
  color: var(--green);
}

.seats {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(40rem, 100%), 1fr));
  gap: 3px 0.75rem;
}

.seat {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.7rem;
  align-items: center;
  padding: 0.1rem 0.1rem 0.1rem 0.5rem;
  background: color-mix(in srgb, var(--raised) 70%, transparent);
}

.blocks {
  background: color-mix(in srgb, var(--tone) 12%, var(--panel));
}

.who {
  width: 10rem;
  min-height: 2.4rem;
}

.status {
  min-width: 6rem;
}

.presence {
  display: flex;
  width: 5.8rem;
}

.kit {
  flex: 1;
  width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.actions {
  margin-left: auto;
}

.screens {
  column-gap: 1.5rem;
}

.screens bdi {
  margin-right: 0.3rem;
}

@container (width < 40rem) {
  .presence {
    width: 1rem;
  }
}
</style>
