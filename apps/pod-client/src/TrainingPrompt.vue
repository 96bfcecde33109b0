<!-- What a first-timer is to do next, and how far they have got. -->
<script setup lang="ts">
import type { Lesson } from './situation';

defineProps<{ lesson: Lesson; hasGamepad: boolean }>();
</script>

<template>
  <section class="prompt" aria-label="Training">
    <span class="eyebrow">Step {{ lesson.step + 1 }} of {{ lesson.steps }}</span>
    <p role="status" aria-label="Prompt">
      {{ hasGamepad ? lesson.text.gamepad : lesson.text.keyboard }}
    </p>
    <div class="bar" :style="{ '--done': `${lesson.percent}%` }" />
  </section>
</template>

<style scoped>
.prompt {
  position: absolute;
  top: 61%;
  left: 50%;
  display: grid;
  gap: 0.2em;
  width: max-content;
  max-width: 40em;
  padding: 0.5em 1.6em 0.7em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 84%);
  text-align: center;
  translate: -50%;
}

.eyebrow {
  color: var(--cyan);
}

p {
  font-size: 1.5em;
  font-weight: 700;
  line-height: 1.15;
}

.bar {
  height: 0.25em;
  margin-top: 0.2em;
  background: linear-gradient(90deg, var(--green) var(--done), var(--line) 0);
}
</style>
