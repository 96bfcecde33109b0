<!-- A lamp and the word for it, so that nothing rests on colour alone. -->
<script setup lang="ts">
import type { Status } from './tone';

defineProps<{ status: Status }>();
</script>

<template>
  <span :class="['lamp', `tone-${status.tone}`]">{{ status.label }}</span>
</template>

<style scoped>
.lamp {
  display: inline-flex;
  gap: 0.55em;
  align-items: center;
  color: var(--tone);
  font-family: var(--font-display);
  font-size: 0.85em;
  font-weight: 700;
  letter-spacing: 0.1em;
  text-transform: uppercase;
  white-space: nowrap;
}

.lamp::before {
  width: 0.6em;
  height: 0.6em;
  border-radius: 50%;
  background: currentcolor;
  box-shadow: 0 0 0.6em currentcolor;
  content: '';
}

.tone-idle::before {
  box-shadow: none;
}

.tone-busy::before {
  animation: pulse 1s steps(2) infinite;
}
</style>
