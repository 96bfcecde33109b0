<!-- The clock that is read from across the desk: the length, then the countdown, then what is left. -->
<script setup lang="ts">
import { formatClock, type MissionView } from '@podbay/formats';
import { computed, onBeforeUnmount, ref } from 'vue';
import { consoleNowMs } from '../api/live-desk';

const TICK_MS = 250;

const { mission } = defineProps<{ mission: MissionView }>();

const nowMs = ref(consoleNowMs());
const timer = setInterval(() => (nowMs.value = consoleNowMs()), TICK_MS);
onBeforeUnmount(() => clearInterval(timer));

const face = computed(() => {
  const { clock, autoLaunchAt, length, state } = mission;
  if (clock && clock.countdownSeconds > 0) {
    const digits = `T−${Math.ceil(clock.countdownSeconds)}`;
    return { kind: 'countdown', label: 'Countdown', digits };
  }
  if (clock) {
    return {
      kind: state,
      label: 'Time left',
      digits: formatClock(Math.ceil(clock.remainingSeconds)),
    };
  }
  if (autoLaunchAt) {
    const seconds = Math.max(0, Math.ceil((Date.parse(autoLaunchAt) - nowMs.value) / 1000));
    return { kind: 'countdown', label: 'Launching in', digits: formatClock(seconds) };
  }
  return { kind: 'waiting', label: 'Length', digits: formatClock(length) };
});
</script>

<template>
  <div>
    <p class="eyebrow" aria-hidden="true">{{ face.label }}</p>
    <p :class="['digits', face.kind]" role="timer" :aria-label="face.label">
      <span
        v-for="(character, index) in face.digits"
        :key="index"
        :class="{ colon: character === ':' }"
      >
        {{ character }}
      </span>
    </p>
  </div>
</template>

<style scoped>
.digits {
  display: flex;
  font-family: var(--font-display);
  font-size: clamp(3.6rem, 9cqw, 4.5rem);
  font-weight: 700;
  line-height: 0.95;
}

/* The face has no tabular figures, and a clock must not jiggle. */
span:not(.colon) {
  width: 0.62em;
  text-align: center;
}

.waiting {
  color: var(--muted);
}

.countdown,
.paused {
  color: var(--amber);
  text-shadow: 0 0 0.35em rgb(255 178 56 / 40%);
}

.running {
  text-shadow: 0 0 0.35em rgb(95 220 240 / 35%);
}
</style>
