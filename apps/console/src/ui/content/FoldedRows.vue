<!-- A list that is not built until it is opened, as it may be hundreds long. -->
<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { ref } from 'vue';

const isOpen = ref(false);
</script>

<template>
  <details @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary><ChevronRight /><slot name="summary" /></summary>
    <slot v-if="isOpen" />
  </details>
</template>

<style scoped>
summary {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  min-height: var(--control-height);
  padding: 0.2rem var(--gap) 0.2rem 0.9rem;
  outline-offset: -2px;
  list-style: none;
  cursor: pointer;

  &:hover {
    background: rgb(255 255 255 / 3%);
  }
}

summary > .lucide {
  color: var(--muted);
}

[open] > summary > .lucide:first-child {
  rotate: 90deg;
}
</style>
