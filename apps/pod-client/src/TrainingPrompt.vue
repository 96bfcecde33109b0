<!-- What a first-timer is to do next, and how far they have got. -->
<script setup lang="ts">
import type { Devices } from '@podbay/station/browser';
import type { Lesson } from './situation';

defineProps<{ lesson: Lesson; devices: Devices }>();
</script>

<template>
  <section class="prompt" aria-label="Training">
    <span class="eyebrow">Step {{ lesson.step + 1 }} of {{ lesson.steps }}</span>
    <p role="status" aria-label="Prompt">
      {{ devices.spell(lesson.text[devices.hasGamepad.value ? 'gamepad' : 'keyboard']) }}
    </p>
    <div class="bar" :style="{ '--done': `${lesson.percent}%` }" />
  </section>
</template>

<style scoped>
.prompt {
  display: grid;
  width: max-content;
  max-width: 36em;
  padding: 0.25em 1.4em 0.5em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 84%);
  text-align: center;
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
  height: 0.25em;
  margin-top: 0.2em;
  background: linear-gradient(90deg, var(--green) var(--done), var(--line) 0);
}
</style>
