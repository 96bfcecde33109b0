<!-- Works a review station's player. What is lit is what the station says that it is doing. -->
<script setup lang="ts">
import { FastForward, Pause, Play, Rewind, StepBack, StepForward } from '@lucide/vue';
import { formatClock, type ReviewCommand, type RoomState, type Station } from '@podbay/formats';
import { computed, onBeforeUnmount, ref } from 'vue';
import type { Digest } from './digest';
import { press } from './remote';
import {
  commandForKey,
  jump,
  JUMP_SECONDS,
  REMOTE_SPEEDS,
  toggle,
  type Transport,
} from './remote-keys';
import RemoteTimeline from './RemoteTimeline.vue';
import RemoteViews from './RemoteViews.vue';

const { station, room, digest } = defineProps<{
  station: Station;
  room: RoomState;
  digest: Digest | undefined;
}>();

/** How long a seek stands in for the station's own word, which is on its way. */
const ECHO_MS = 800;

const sought = ref<number | null>(null);
let echoTimer: number | undefined;

const isHandsOn = computed(() => room.phase === 'player');
const now = computed((): Transport => ({
  ...room,
  seconds: sought.value ?? (isHandsOn.value ? room.seconds : 0),
  lengthSeconds: isHandsOn.value ? room.lengthSeconds : (digest?.lengthSeconds ?? 0),
  callsigns: room.on?.callsigns ?? [],
}));

function give(command: ReviewCommand): void {
  press(station, command);
  if (command.type !== 'seek') return;
  sought.value = command.seconds;
  clearTimeout(echoTimer);
  echoTimer = window.setTimeout(() => (sought.value = null), ECHO_MS);
}

function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  const keeps = `select, [role=menu], [role=dialog]${key === ' ' ? ', button' : ''}`;
  const isTaken = target instanceof Element && target.closest(keeps);
  const command = !(ctrlKey || metaKey || altKey || isTaken) && commandForKey(key, now.value);
  if (!command) return;
  event.preventDefault();
  if (!repeat || key !== ' ') give(command);
}

/** A button that is clicked does not take the focus, so that Space goes on pausing. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('button')) event.preventDefault();
}

addEventListener('keydown', onKey);
onBeforeUnmount(() => {
  removeEventListener('keydown', onKey);
  clearTimeout(echoTimer);
});
</script>

<template>
  <div class="stack padded" @mousedown="keepFocus">
    <RemoteTimeline
      :digest
      :seconds="now.seconds"
      :length-seconds="now.lengthSeconds"
      @seek="give({ type: 'seek', seconds: $event })"
    />
    <div class="row transport">
      <p class="clock" role="timer">
        {{ formatClock(now.seconds) }}
        <span class="muted">/ {{ formatClock(now.lengthSeconds) }}</span>
      </p>
      <button
        class="button"
        :aria-label="`Back ${JUMP_SECONDS} seconds`"
        @click="give(jump(now, -JUMP_SECONDS))"
      >
        <Rewind />
      </button>
      <button class="button" aria-label="Step back" @click="give({ type: 'step', ticks: -1 })">
        <StepBack />
      </button>
      <button class="button primary main" @click="give(toggle(now))">
        <template v-if="now.paused"><Play />Play</template>
        <template v-else><Pause />Pause</template>
      </button>
      <button class="button" aria-label="Step forward" @click="give({ type: 'step', ticks: 1 })">
        <StepForward />
      </button>
      <button
        class="button"
        :aria-label="`Forward ${JUMP_SECONDS} seconds`"
        @click="give(jump(now, JUMP_SECONDS))"
      >
        <FastForward />
      </button>
    </div>
    <fieldset class="speeds">
      <legend class="eyebrow">Speed</legend>
      <button
        v-for="speed in REMOTE_SPEEDS"
        :key="speed"
        class="button"
        :aria-pressed="speed === now.speed"
        @click="give({ type: 'speed', speed })"
      >
        {{ speed }}×
      </button>
    </fieldset>
    <RemoteViews :view="now.view" :callsigns="now.callsigns" :digest @command="give" />
    <p class="keys muted small">
      <span><kbd>Space</kbd> play</span>
      <span><kbd>←</kbd> <kbd>→</kbd> {{ JUMP_SECONDS }} s</span>
      <span><kbd>,</kbd> <kbd>.</kbd> step</span>
      <span><kbd>−</kbd> <kbd>+</kbd> speed</span>
      <span><kbd>1</kbd>–<kbd>6</kbd> view</span>
      <span><kbd>P</kbd> <kbd>N</kbd> pilot</span>
    </p>
  </div>
</template>

<style scoped>
.stack {
  gap: 1rem;
  touch-action: manipulation;
}

.transport {
  gap: 0.35rem;
}

.clock {
  flex: 1 0 9rem;
  font-family: var(--font-display);
  font-size: 1.7rem;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

.transport .button {
  flex: 0 1 4.2rem;
  min-height: 3.5rem;
  padding: 0;
  font-size: 1.15rem;
}

.transport .main {
  flex-basis: 9rem;
}

.speeds {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(3.6rem, 1fr));
  gap: 0.35rem;
}

.speeds .button {
  padding: 0;
}

:deep(legend) {
  margin-bottom: 0.4rem;
  padding: 0;
}

.keys {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 1.4rem;

  @media (hover: none) {
    display: none;
  }
}

kbd {
  padding: 0 0.35em;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  color: var(--text);
  font-family: var(--font-mono);
}
</style>
