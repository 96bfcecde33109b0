<!-- A few choices side by side, of which one is lit. -->
<script setup lang="ts" generic="T extends string">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import type { Choice } from './words';

defineProps<{ label: string; choices: readonly Choice<T>[] }>();
const chosen = defineModel<T>({ required: true });
</script>

<template>
  <RadioGroupRoot v-model="chosen" class="segments" :aria-label="label">
    <RadioGroupItem v-for="choice in choices" :key="choice.value" :value="choice.value">
      {{ choice.label }}
    </RadioGroupItem>
  </RadioGroupRoot>
</template>

<style scoped>
.segments {
  display: flex;
  height: var(--control-height);
  padding: 3px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--well);
}

.segments :deep(button) {
  flex: auto;
  padding: 0 0.8rem;
  border: 0;
  border-radius: 0.15rem;
  background: none;
  color: var(--muted);
  font-family: var(--font-display);
  font-weight: 700;
  white-space: nowrap;
  cursor: pointer;
}

.segments :deep([aria-checked='true']) {
  background: color-mix(in srgb, var(--cyan) 18%, var(--panel));
  color: var(--cyan);
}
</style>
