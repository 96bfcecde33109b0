<!-- Play and pause, between the ways to move: by a frame, by some seconds, and by a mark. -->
<script setup lang="ts">
import {
  FastForward,
  Pause,
  Play,
  Rewind,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
} from '@lucide/vue';
import { computed } from 'vue';
import { SKIP_SECONDS } from './bindings';
import type { PlayerControl } from './player-control';
import ToolButton from './ToolButton.vue';

const { control } = defineProps<{ control: PlayerControl }>();

const isPlaying = computed(() => !control.cue.paused && !control.isEnded.value);
const step = (ticks: number): void => control.obey({ type: 'step', ticks });
</script>

<template>
  <div class="transport">
    <ToolButton label="Previous mark" :icon="SkipBack" @click="control.shiftMark(-1)" />
    <ToolButton
      :label="`Back ${SKIP_SECONDS} seconds`"
      :icon="Rewind"
      @click="control.skip(-SKIP_SECONDS)"
    />
    <ToolButton label="Step back" :icon="StepBack" @click="step(-1)" />
    <ToolButton
      class="main"
      :label="isPlaying ? 'Pause' : 'Play'"
      :icon="isPlaying ? Pause : Play"
      @click="control.toggle()"
    />
    <ToolButton label="Step forward" :icon="StepForward" @click="step(1)" />
    <ToolButton
      :label="`Forward ${SKIP_SECONDS} seconds`"
      :icon="FastForward"
      @click="control.skip(SKIP_SECONDS)"
    />
    <ToolButton label="Next mark" :icon="SkipForward" @click="control.shiftMark(1)" />
  </div>
</template>

<style scoped>
.transport {
  display: flex;
  justify-content: space-between;
}

.main :deep(svg) {
  fill: currentColor;
}
</style>
