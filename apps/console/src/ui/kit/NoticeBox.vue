<!-- A line that the operator should read, with room for what to do about it. -->
<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, RadioTower, TriangleAlert } from '@lucide/vue';
import type { Tone } from './tone';

defineProps<{ tone: Tone }>();

const ICONS = {
  idle: Info,
  live: RadioTower,
  good: CircleCheck,
  busy: TriangleAlert,
  bad: CircleAlert,
};
</script>

<template>
  <div :class="['notice', `tone-${tone}`]">
    <component :is="ICONS[tone]" />
    <div class="text"><slot /></div>
    <slot name="action" />
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  padding: 0.6rem 0.8rem;
  border-left: 3px solid var(--tone);
  background: color-mix(in srgb, var(--tone) 10%, var(--panel));
}

.notice > .lucide {
  color: var(--tone);
}

.text {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
