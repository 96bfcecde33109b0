<!-- What a first-timer is to do next, and how far they have got. -->
<script setup lang="ts">
import type { Devices } from '@podbay/station/browser';
import type { Lesson } from './situation';

defineProps<{
  lesson: Lesson;
  devices: Devices;
  /** Clear of the legs' dial. */
  isRaised: boolean;
}>();
</script>

<template>
  <section class="prompt" :class="{ raised: isRaised }" aria-label="Training">
    <span class="eyebrow">Step {{ lesson.step + 1 }} of {{ lesson.steps }}</span>
    <p role="status" aria-label="Prompt">
      {{ devices.spell(lesson.text[devices.hasGamepad.value ? 'gamepad' : 'keyboard']) }}
    </p>
    <div class="bar" :style="{ '--done': `${lesson.percent}%` }" />
  </section>
</template>

<style scoped>
.prompt {
  position: absolute;
  bottom: calc(var(--dash) * var(--unit) + 0.7em);
  left: 50%;
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 1em;
  align-items: center;
  width: max-content;
  max-width: 52em;
  padding: 0.35em 1.2em 0.45em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 84%);
  translate: -50%;
}

.raised {
  margin-bottom: 3em;
}

.eyebrow {
  color: var(--cyan);
}

p {
  font-size: 1.25em;
  font-weight: 700;
  line-height: 1.15;
}

.bar {
  grid-column: 1 / -1;
  height: 0.25em;
  margin-top: 0.2em;
  background: linear-gradient(90deg, var(--green) var(--done), var(--line) 0);
}
</style>
