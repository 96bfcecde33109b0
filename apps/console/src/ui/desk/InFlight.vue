<!-- A mission that is being flown: its clock and commands, the live map, and the scores. -->
<script setup lang="ts">
import { Pause, Play, Square } from '@lucide/vue';
import type { Desk, MissionView } from '@podbay/formats';
import { computed } from 'vue';
import { livePlots } from '../api/live-desk';
import NoticeBox from '../kit/NoticeBox.vue';
import { canStop } from '../missions/mission-status';
import TeamTotals from '../missions/TeamTotals.vue';
import AwaitingPods from './AwaitingPods.vue';
import { useCommands } from './commands';
import FlightTable from './FlightTable.vue';
import LiveMap from './LiveMap.vue';
import MissionHead from './MissionHead.vue';
import MissionTools from './MissionTools.vue';
import MissionTroubles from './MissionTroubles.vue';

const { mission } = defineProps<{ desk: Desk; mission: MissionView }>();

const commands = useCommands();
const isPaused = computed(() => mission.state === 'paused');
const plot = computed(() => livePlots.value.find(({ missionId }) => missionId === mission.id));

/** The button is never disabled, so that it keeps the focus from a pause to its resumption. */
function pauseOrResume(): void {
  if (!commands.busy) void (isPaused.value ? commands.resume : commands.pause)(mission);
}
</script>

<template>
  <MissionHead :mission="mission">
    <NoticeBox v-if="mission.areResultsWaiting" tone="busy">
      It has ended. These scores are final, and are waiting to be stored.
    </NoticeBox>
    <template v-else>
      <button :class="['button', 'large', isPaused ? 'go' : 'accent']" @click="pauseOrResume">
        <template v-if="isPaused"><Play />Resume</template>
        <template v-else><Pause />Pause</template>
      </button>
      <button
        class="button large"
        :disabled="commands.busy || !canStop(mission)"
        @click="commands.stop(mission)"
      >
        <Square />Stop
      </button>
    </template>
  </MissionHead>
  <progress
    v-if="mission.clock"
    aria-label="Time flown"
    :value="mission.clock.elapsedSeconds"
    :max="mission.clock.elapsedSeconds + mission.clock.remainingSeconds"
  />
  <AwaitingPods v-if="isPaused && !mission.areResultsWaiting" :mission="mission" />
  <MissionTools v-if="!mission.areResultsWaiting" :desk="desk" :mission="mission" />
  <div class="field">
    <FlightTable :desk="desk" :mission="mission" :mechs="plot?.mechs ?? []" />
    <div class="picture">
      <LiveMap :mission-id="mission.id" :plot="plot" />
      <TeamTotals class="teams" :scores="mission.scores" />
    </div>
  </div>
  <MissionTroubles :mission="mission" />
</template>

<style scoped>
progress {
  width: 100%;
  height: 0.45rem;
  appearance: none;
  border: 0;
  background: var(--line);
  mask: repeating-linear-gradient(104deg, #000 0 0.7rem, transparent 0.7rem 0.9rem);
}

progress::-webkit-progress-bar {
  background: none;
}

progress::-webkit-progress-value {
  background: var(--tone);
}

progress::-moz-progress-bar {
  background: var(--tone);
}

.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
  align-items: start;
}

/* The table beside it already says who is who. */
.teams :deep(.crew) {
  display: none;
}

@container (width >= 40rem) {
  .field {
    /* The map gives way before the callsigns do. */
    grid-template-columns: min(47%, 32rem, 100% - 23.5rem) minmax(0, 1fr);
  }

  .picture {
    order: -1;
  }
}
</style>
