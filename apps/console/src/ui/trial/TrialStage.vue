<!-- A trial under way: its three stations, one in view at a time, and then its debrief. -->
<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { STATION_ROLES, type StationRole, type Trial } from '@podbay/formats';
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue';
import { onBeforeRouteLeave } from 'vue-router';
import { useMission } from '../api/queries';
import { api } from '../api/routes';
import { useAction } from '../kit/action';
import AlarmBanner from '../health/AlarmBanner.vue';
import EmptyState from '../kit/EmptyState.vue';
import { isOver } from '../missions/mission-status';
import LinkAlarm from '../shell/LinkAlarm.vue';
import { ROLES } from '../stations/roles';
import StationFrame from './StationFrame.vue';
import TrialBar from './TrialBar.vue';
import { isSwitchKey, nextView } from './views';

const { trial } = defineProps<{ trial: Trial }>();
defineEmits<{ again: [] }>();

const RESULTS_SHOWN_MS = 6000;

const { data: mission, error } = useMission(() => trial.missionId);
const action = useAction();
const frames = useTemplateRef('frames');
const view = ref<StationRole>('pod');
const isFinished = computed(() => mission.value?.state === 'finished');
const isLost = computed(() => (mission.value ? mission.value.state === 'aborted' : !!error.value));
let debriefTimer: number | undefined;

/** Choosing a view also stops the debrief from coming up by itself. */
function show(role: StationRole): void {
  window.clearTimeout(debriefTimer);
  view.value = role;
  for (const frame of frames.value ?? []) frame?.takeFocus();
}

function onKey(event: KeyboardEvent): void {
  if (isSwitchKey(event)) show(nextView(view.value, isFinished.value));
}

watch(isFinished, () => {
  show('pod');
  debriefTimer = window.setTimeout(() => show('review'), RESULTS_SHOWN_MS);
});

onMounted(() => window.addEventListener('keydown', onKey));
onUnmounted(() => {
  window.removeEventListener('keydown', onKey);
  window.clearTimeout(debriefTimer);
});
onBeforeRouteLeave(() => {
  if (isLost.value || (mission.value && isOver(mission.value))) return;
  void action.run(() => api.command(trial.missionId, 'abort'));
});
</script>

<template>
  <div class="trial">
    <div>
      <TrialBar
        :view="view"
        :mission="mission"
        :can-fly-again="isFinished || isLost"
        :busy="action.busy"
        @show="show"
        @end="action.run(() => api.command(trial.missionId, 'stop'))"
        @again="$emit('again')"
      />
      <LinkAlarm />
      <AlarmBanner />
    </div>
    <main>
      <h1 class="visually-hidden">Try it</h1>
      <EmptyState v-if="isLost" :icon="Ban" title="This trial is over">
        It ended without a result. Fly again to start another.
      </EmptyState>
      <template v-else>
        <StationFrame
          v-for="role in STATION_ROLES"
          :key="role"
          ref="frames"
          :src="trial.pages[role]"
          :title="ROLES[role].label"
          :shown="role === view"
          @key="onKey"
        />
      </template>
    </main>
  </div>
</template>

<style scoped>
.trial {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100dvh;
}

main {
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  align-items: center;
}
</style>
