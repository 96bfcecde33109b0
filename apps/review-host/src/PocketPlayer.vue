<!-- A replay with the few controls that suit a thumb. -->
<script setup lang="ts">
import { Pause, Play, RotateCcw } from '@lucide/vue';
import { formatClock } from '@podbay/formats';
import { BroadcastViewer } from '@podbay/render';
import { toSeconds } from '@podbay/sim';
import { computed, reactive, ref } from 'vue';
import { SPEEDS, type Cue } from './playback-clock';
import PositionSlider from './PositionSlider.vue';
import type { Replay } from './replay';

const { replay } = defineProps<{ replay: Replay }>();

const cue = reactive(replay.clock.read());
const hasNoPicture = ref(false);
const button = computed(() => {
  if (cue.tick === replay.clock.endTick) return { label: 'Play again', icon: RotateCcw };
  return cue.paused ? { label: 'Play', icon: Play } : { label: 'Pause', icon: Pause };
});
const nextSpeed = computed(() => SPEEDS.find((speed) => speed > cue.speed) ?? SPEEDS[0]);

function readClock(): void {
  Object.assign(cue, replay.clock.read());
}

function set(change: Partial<Cue>): void {
  replay.clock.set(change);
  readClock();
}

function toggle(): void {
  replay.clock.toggle();
  readClock();
}

function runFrames(_canvas: HTMLElement, draw: () => void): () => void {
  let request = requestAnimationFrame(function frame(): void {
    request = requestAnimationFrame(frame);
    draw();
  });
  return () => cancelAnimationFrame(request);
}
</script>

<template>
  <div class="picture">
    <BroadcastViewer
      :broadcast="replay"
      airing="replay"
      :run-frames
      @drawn="readClock"
      @fault="hasNoPicture = $event !== null"
    />
    <p v-if="hasNoPicture" role="alert">This browser cannot draw the replay. Try another.</p>
  </div>
  <div class="controls" role="group" aria-label="Playback">
    <button type="button" class="tool main" :aria-label="button.label" @click="toggle">
      <component :is="button.icon" />
    </button>
    <p class="time">{{ formatClock(toSeconds(cue.tick)) }}</p>
    <PositionSlider :replay :tick="cue.tick" @seek="set({ tick: $event })" />
    <button type="button" class="action speed" title="Speed" @click="set({ speed: nextSpeed })">
      {{ cue.speed }}×
    </button>
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  display: grid;
  place-items: center;
  aspect-ratio: 16 / 9;
  background: var(--panel);
}

.controls {
  display: flex;
  gap: 0.7em;
  align-items: center;
  padding: 0.6rem 1rem 0.2rem;
  font-size: 1.2rem;
}

.time {
  font-family: var(--font-mono);
  font-size: 0.8em;
}

.controls .speed {
  width: 3.2em;
  padding: 0;
}
</style>
