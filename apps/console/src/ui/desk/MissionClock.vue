<!-- The clock that is read from across the desk: the length, then the countdown, then what is left. -->
<script setup lang="ts">
import { formatClock, type MissionClock } from '@podbay/formats';
import { computed } from 'vue';

const { clock, lengthSeconds } = defineProps<{
  clock: MissionClock | null;
  lengthSeconds: number;
}>();

const face = computed(() => {
  if (!clock) return { kind: 'waiting', label: 'Length', digits: formatClock(lengthSeconds) };
  if (clock.countdownSeconds > 0) {
    const digits = `T−${Math.ceil(clock.countdownSeconds)}`;
    return { kind: 'countdown', label: 'Countdown', digits };
  }
  const digits = formatClock(Math.ceil(clock.remainingSeconds));
  return { kind: 'running', label: 'Time left', digits };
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
  font-size: clamp(5.5rem, 11cqw, 8rem);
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

.countdown {
  color: var(--amber);
  text-shadow: 0 0 0.35em rgb(255 178 56 / 40%);
}

.running {
  text-shadow: 0 0 0.35em rgb(95 220 240 / 35%);
}
</style>
