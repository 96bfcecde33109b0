<!-- A bay's loaded mission: its clock and controls, what holds it up, its hosts and its scores. -->
<script setup lang="ts">
import { Ban, Rocket, Square } from '@lucide/vue';
import type { MissionView } from '@podbay/formats';
import { ScoreTable } from '@podbay/render/screens';
import { computed } from 'vue';
import NoticeBox from '../kit/NoticeBox.vue';
import { canStop, isLaunched } from '../missions/mission-status';
import MissionTitle from '../missions/MissionTitle.vue';
import TeamTotals from '../missions/TeamTotals.vue';
import { useCommands } from './commands';
import { missionCards } from './host-cards';
import HostCards from './HostCards.vue';
import MissionClock from './MissionClock.vue';

const { mission } = defineProps<{ mission: MissionView }>();

const commands = useCommands();
const launched = computed(() => isLaunched(mission));
</script>

<template>
  <div class="stack padded">
    <div class="head">
      <MissionClock :clock="mission.clock" :length-seconds="mission.length" />
      <div class="what">
        <p class="eyebrow">Mission {{ mission.id }}</p>
        <MissionTitle class="title" :mission="mission" />
      </div>
      <div class="row commands">
        <button class="button danger" :disabled="commands.busy" @click="commands.abort(mission)">
          <Ban />Abort
        </button>
        <button
          v-if="launched"
          class="button large"
          :disabled="commands.busy || !canStop(mission)"
          @click="commands.stop(mission)"
        >
          <Square />Stop
        </button>
        <button
          v-else
          class="button go large"
          :disabled="commands.busy || mission.blockers.length > 0"
          @click="commands.launch(mission)"
        >
          <Rocket />Launch
        </button>
      </div>
      <progress
        v-if="mission.clock"
        aria-label="Time flown"
        :value="mission.clock.elapsedSeconds"
        :max="mission.length"
      />
    </div>

    <div v-if="mission.blockers.length + mission.warnings.length > 0" class="notices" role="status">
      <NoticeBox v-for="blocker in mission.blockers" :key="blocker" tone="busy">
        {{ blocker }}
      </NoticeBox>
      <NoticeBox v-for="warning in mission.warnings" :key="warning" class="small" tone="idle">
        {{ warning }}
      </NoticeBox>
    </div>

    <div v-if="launched" class="scores table-scroll">
      <TeamTotals :scores="mission.scores" />
      <ScoreTable :scores="mission.scores" compact />
    </div>
    <HostCards aria-label="Hosts" :cards="missionCards(mission)" />
  </div>
</template>

<style scoped>
.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0.9rem 2rem;
  align-items: center;
}

.what {
  flex: 1 1 10rem;
}

.commands {
  margin-left: auto;
}

.title {
  font-size: 1.5rem;
}

progress {
  width: 100%;
  height: 0.6rem;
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

.notices {
  display: grid;
  gap: 0.3rem;
}

.scores {
  font-size: 1.15rem;
}
</style>
