<!-- What `/watch` shows in place of a picture. -->
<script setup lang="ts">
import { IdleCard } from '@podbay/render';

defineProps<{ title: string }>();
</script>

<template>
  <section class="card" role="status">
    <IdleCard :title><slot /></IdleCard>
  </section>
</template>

<style scoped>
.card {
  position: absolute;
  inset: 0;
  display: grid;
  gap: 0.9em;
  place-content: center;
  justify-items: center;
  padding: 1.5em;
  overflow: hidden;
  background:
    radial-gradient(70% 55% at 50% 105%, rgb(255 178 56 / 16%), transparent),
    radial-gradient(90% 70% at 50% -10%, rgb(95 220 240 / 11%), transparent), var(--void);
  font-size: min(2.6cqh, 2.9cqw);
  text-align: center;
  overflow-wrap: anywhere;
}

.card :deep(.words) {
  max-width: 26em;
  font-size: max(1.15em, 15px);
  text-wrap: balance;
}
</style>
