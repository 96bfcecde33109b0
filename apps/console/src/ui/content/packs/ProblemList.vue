<!-- Every problem of a pack, by file and line. -->
<script setup lang="ts">
import type { ApiError } from '@podbay/formats';

defineProps<{ problems: readonly ApiError[] }>();

function placeOf({ file, line }: ApiError): string {
  return [file, line].filter((part) => part !== undefined).join(':');
}

/** Its message begins with its place. */
function causeOf(problem: ApiError): string {
  const start = `${placeOf(problem)}: `;
  return problem.message.startsWith(start) ? problem.message.slice(start.length) : problem.message;
}
</script>

<template>
  <ul class="small" aria-label="Problems" tabindex="0">
    <li v-for="(problem, index) in problems" :key="index">
      <bdi class="mono place">{{ placeOf(problem) }}</bdi>
      <span>{{ causeOf(problem) }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  max-height: 22rem;
  margin-top: 0.5rem;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--well);
  scrollbar-width: thin;
}

li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
  column-gap: 1.2rem;
  padding: 0.4rem 0.8rem;

  & + & {
    border-top: 1px solid var(--line);
  }
}

.place {
  color: var(--tone);
}
</style>
