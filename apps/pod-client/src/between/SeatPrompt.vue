<!-- The one thing that the briefing asks of a pilot, and what will come of it. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { BoardingStep } from './use-boarding';

const { step, isFirstFlight } = defineProps<{
  step: BoardingStep;
  isFirstFlight: boolean;
  /** What the trigger is on the devices attached. */
  trigger: string | undefined;
  /** It takes the place of the second line. */
  fault: string | null;
}>();
defineEmits<{ pull: [] }>();

const ASKING = 'Pull the trigger when you are seated';
const SEATED = 'Seated. The operator knows';

const words = computed(() => {
  const next = isFirstFlight
    ? 'It is your first flight, so you will then practise on your own until the launch.'
    : 'That tells the operator that you are ready.';
  const [headline, detail] = {
    unseated: [ASKING, next],
    telling: ['Telling the operator…', next],
    seated: [SEATED, 'Waiting for the launch. Pull the trigger again to practise until then.'],
    leaving: [SEATED, 'Practice is starting. Nothing in it counts.'],
  }[step];
  return { headline, detail };
});
</script>

<template>
  <button type="button" :class="step" @mousedown.prevent @click="$emit('pull')">
    <b aria-live="polite">
      {{ words.headline }} <kbd v-if="trigger && step === 'unseated'">{{ trigger }}</kbd>
    </b>
    <span v-if="fault" class="fault" role="alert">{{ fault }}</span>
    <span v-else>{{ words.detail }}</span>
  </button>
</template>

<style scoped>
button {
  display: grid;
  justify-items: center;
  padding: 0.3em 1em 0.45em;
  border: 0;
  clip-path: var(--plate);
  background: var(--amber);
  color: var(--void);
  font-weight: 500;
  line-height: 1.25;
  cursor: pointer;
}

button:focus-visible {
  outline-color: var(--void);
  outline-offset: -0.4em;
}

.seated,
.leaving {
  background: var(--green);
}

b {
  font-family: var(--font-display);
  font-size: 1.6em;
}

kbd {
  margin-left: 0.4em;
  font-size: 0.6em;
  vertical-align: 0.25em;
}

.fault {
  padding: 0 0.7em;
  background: var(--void);
  color: var(--red);
}
</style>
