<!-- Who has this pod next, and about when. -->
<script setup lang="ts">
import type { Orders } from '@podbay/formats';
import { aboutWhen } from './next-pilot';

defineProps<{ next: NonNullable<Orders['next']> }>();
</script>

<template>
  <p class="next" role="status" aria-label="Next pilot">
    <span class="eyebrow">Next</span>
    <bdi>{{ next.callsign }}</bdi>
    <span>{{ aboutWhen(next.waitMinutes) }}</span>
  </p>
</template>

<style scoped>
.next {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.7em;
  align-items: baseline;
  justify-content: center;
  color: var(--muted);
}

bdi {
  color: var(--text);
  font-family: var(--font-display);
  font-size: 1.8em;
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
</style>
