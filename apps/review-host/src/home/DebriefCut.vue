<!-- The film that the debrief room showed, with a pause and a slider. -->
<script setup lang="ts">
import { Pause, Play, RotateCcw } from '@lucide/vue';
import { DEFAULT_DEBRIEF, formatClock, type ReplayBilling } from '@podbay/formats';
import { NoPicture, ReelScreen, runPlainFrames, useKeys } from '@podbay/render';
import { debriefReel, Playback, toSeconds } from '@podbay/sim';
import { computed, reactive, ref } from 'vue';
import { PlaybackClock } from '../playback-clock';
import ToolButton from '../player/ToolButton.vue';
import type { Replay } from '../replay';

const { replay, billing } = defineProps<{ replay: Replay; billing: ReplayBilling | null }>();

const { spool, mission } = replay.playback;
const seconds = billing?.debriefSeconds ?? DEFAULT_DEBRIEF.lengthSeconds;
const reel = debriefReel(new Playback(spool, mission), { ...billing, seconds });
const clock = new PlaybackClock(reel.ticks, () => performance.now());
// It waits for its scene.
clock.set({ paused: true });

const cue = reactive(clock.read());
const fault = ref<string | null>(null);
const button = computed(() => {
  if (cue.tick === reel.ticks) return { label: 'Play again', icon: RotateCcw };
  return cue.paused ? { label: 'Play', icon: Play } : { label: 'Pause', icon: Pause };
});

useKeys({ ' ': () => clock.toggle() });
</script>

<template>
  <div class="cut">
    <div class="screen" @click="clock.toggle()">
      <div v-if="fault" class="fault"><NoPicture :fault /></div>
      <ReelScreen
        v-else
        :reel
        :clock
        :run-frames="runPlainFrames"
        @built="clock.play()"
        @drawn="Object.assign(cue, clock.read())"
        @fault="fault = $event"
      />
    </div>
    <div class="controls" role="group" aria-label="Debrief">
      <ToolButton class="main" v-bind="button" @click="clock.toggle()" />
      <input
        type="range"
        aria-label="Position"
        :max="reel.ticks"
        :value="cue.tick"
        :aria-valuetext="formatClock(toSeconds(cue.tick))"
        @input="clock.set({ tick: ($event.target as HTMLInputElement).valueAsNumber })"
      />
      <p>{{ formatClock(toSeconds(cue.tick)) }} / {{ formatClock(reel.seconds) }}</p>
    </div>
  </div>
</template>

<style scoped>
.cut {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  container-type: size;
}

.screen {
  position: relative;
  width: min(100cqw, (100cqh - 3.2rem) * 16 / 9);
  aspect-ratio: 16 / 9;
}

.fault {
  display: grid;
  place-content: center;
  height: 100%;
  text-align: center;
}

.controls {
  display: flex;
  gap: 0.8rem;
  align-items: center;
  height: 3.2rem;
  padding: 0 0.7rem;
  background: var(--panel);
}

input {
  flex: 1;
  min-width: 0;
  accent-color: var(--amber);
}

p {
  font-family: var(--font-mono);
  font-size: 0.85rem;
}
</style>
