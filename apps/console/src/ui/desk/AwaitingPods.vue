<!-- A paused mission that lacks some of its pods: why it waits, and the way out if they stay away. -->
<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { formatClock, type MissionView } from '@podbay/formats';
import { computed } from 'vue';
import NoticeBox from '../kit/NoticeBox.vue';
import { canStop } from '../missions/mission-status';
import { useCommands } from './commands';

const { mission } = defineProps<{ mission: MissionView }>();

const commands = useCommands();
const pods = computed(() =>
  mission.hosts.filter(({ seat, bot, removed }) => seat !== null && !bot && !removed),
);
const readyCount = computed(() => pods.value.filter(({ blocker }) => !blocker).length);
</script>

<template>
  <NoticeBox v-if="readyCount < pods.length" class="awaiting" tone="busy" role="status">
    <b>Waiting for pods: {{ readyCount }} of {{ pods.length }} ready.</b>
    <p v-if="!mission.heldByOperator" class="small">
      The console was interrupted, and has kept this mission at
      {{ formatClock(mission.clock?.elapsedSeconds ?? 0) }} flown. It resumes by itself when they
      are back.
    </p>
    <template #action>
      <button
        v-if="canStop(mission)"
        class="button accent"
        :disabled="commands.busy"
        @click="commands.finish(mission)"
      >
        <Flag />Finish with the scores so far
      </button>
    </template>
  </NoticeBox>
</template>

<style scoped>
.awaiting {
  flex-wrap: wrap;
}

.awaiting :deep(.text) {
  flex-basis: 14rem;
}
</style>
