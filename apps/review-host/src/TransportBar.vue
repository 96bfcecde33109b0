<!-- A replay's controls and their keys. They fade while it plays and nobody is at the screen. -->
<script setup lang="ts">
import { FastForward, FolderOpen, Keyboard, Pause, Play, Rewind } from '@lucide/vue';
import { formatClock } from '@podbay/formats';
import { KeyGuide, useAttention, useKeys } from '@podbay/render';
import { toSeconds, toTicks } from '@podbay/sim';
import { computed, ref } from 'vue';
import { SPEEDS, type Cue, type PlaybackClock } from './playback-clock';
import PositionSlider from './PositionSlider.vue';
import type { Replay } from './replay';

const { replay, cue, ended } = defineProps<{ replay: Replay; cue: Cue; ended: boolean }>();
const emit = defineEmits<{ changed: []; browse: [] }>();

const SKIP_SECONDS = 10;
const NUDGE_SECONDS = 5;
const KEYS = [
  { caps: ['Space'], does: 'Pause or play' },
  { caps: ['←', '→'], does: `Back or forward ${NUDGE_SECONDS} s` },
  { caps: ['Home', 'End'], does: 'To the start, or the result' },
  { caps: ['−', '+'], does: 'Slower or faster' },
  { caps: ['M'], does: 'Missions' },
];

const attended = useAttention();
const guiding = ref(false);
const playing = computed(() => !cue.paused && !ended);

/** The controls answer at once, without waiting for the next frame to be drawn. */
function operate(change: (clock: PlaybackClock) => void): void {
  change(replay.clock);
  emit('changed');
}

const toggle = (): void => operate((clock) => clock.toggle());
const set = (change: Partial<Cue>): void => operate((clock) => clock.set(change));
const skip = (seconds: number): void => operate((clock) => clock.skip(toTicks(seconds)));
const shiftSpeed = (steps: number): void => operate((clock) => clock.shiftSpeed(steps));

useKeys({
  ' ': toggle,
  ArrowLeft: () => skip(-NUDGE_SECONDS),
  ArrowRight: () => skip(NUDGE_SECONDS),
  Home: () => set({ tick: 0 }),
  End: () => set({ tick: replay.clock.endTick }),
  '-': () => shiftSpeed(-1),
  '+': () => shiftSpeed(1),
  '=': () => shiftSpeed(1),
  m: () => emit('browse'),
  '?': () => (guiding.value = !guiding.value),
});
</script>

<template>
  <KeyGuide v-if="guiding" :keys="KEYS" />
  <!-- A click leaves the focus where it was, so that Space goes on pausing. -->
  <div
    class="transport"
    :class="{ faded: playing && !attended && !guiding }"
    role="group"
    aria-label="Playback"
  >
    <div class="buttons" @mousedown.prevent>
      <button
        type="button"
        class="tool"
        :aria-label="`Back ${SKIP_SECONDS} seconds`"
        @click="skip(-SKIP_SECONDS)"
      >
        <Rewind />
      </button>
      <button
        type="button"
        class="tool main"
        :aria-label="playing ? 'Pause' : 'Play'"
        @click="toggle"
      >
        <component :is="playing ? Pause : Play" fill="currentColor" />
      </button>
      <button
        type="button"
        class="tool"
        :aria-label="`Forward ${SKIP_SECONDS} seconds`"
        @click="skip(SKIP_SECONDS)"
      >
        <FastForward />
      </button>
    </div>
    <p class="time">
      {{ formatClock(toSeconds(cue.tick)) }}
      <span>/ {{ formatClock(toSeconds(replay.clock.endTick)) }}</span>
    </p>
    <PositionSlider :replay :tick="cue.tick" @seek="set({ tick: $event })" />
    <div class="buttons speeds" role="group" aria-label="Speed" @mousedown.prevent>
      <button
        v-for="speed in SPEEDS"
        :key="speed"
        type="button"
        class="tool"
        :aria-pressed="speed === cue.speed"
        @click="set({ speed })"
      >
        {{ speed }}×
      </button>
    </div>
    <div class="buttons" @mousedown.prevent>
      <button
        type="button"
        class="tool"
        aria-label="Keys"
        :aria-pressed="guiding"
        @click="guiding = !guiding"
      >
        <Keyboard />
      </button>
      <button type="button" class="action" @click="emit('browse')"><FolderOpen />Missions</button>
    </div>
  </div>
</template>

<style scoped>
.transport {
  position: absolute;
  inset: auto 0 0;
  display: flex;
  gap: 1.2em;
  align-items: center;
  padding: 0.55em 2em;
  border-top: 1px solid var(--line);
  background: rgb(8 12 17 / 90%);
  font-size: max(9px, 0.88em);
  transition: opacity 0.4s;
}

.faded:not(:hover) {
  opacity: 0;
}

.buttons {
  display: flex;
  gap: 0.3em;
}

.speeds {
  gap: 0.6em;
  font-size: 0.85em;
}

.time {
  font-family: var(--font-mono);
  white-space: nowrap;
}

.time span,
.speeds [aria-pressed='false'] {
  color: var(--muted);
}
</style>
