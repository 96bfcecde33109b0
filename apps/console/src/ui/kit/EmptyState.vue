<!-- Stands where a list would, and says how to fill it. -->
<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string }>();
</script>

<template>
  <div class="empty">
    <span class="badge"><component :is="icon" /></span>
    <p class="title">{{ title }}</p>
    <p class="muted text"><slot /></p>
    <div v-if="$slots.action" class="row action"><slot name="action" /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  gap: 0.35rem;
  justify-items: center;
  padding: clamp(1.75rem, 6%, 4.5rem) var(--gap);
  text-align: center;
}

.badge {
  --cut: 0.5em;

  display: grid;
  margin-bottom: 0.5rem;
  padding: 0.7rem;
  background: var(--raised);
  color: var(--tone, var(--cyan));
  font-size: 1.35rem;
  clip-path: var(--plate);
}

.title {
  font-family: var(--font-display);
  font-size: 1.2rem;
  font-weight: 700;
}

.text {
  max-width: 28rem;
  overflow-wrap: anywhere;
  text-wrap: balance;
}

.action {
  justify-content: center;
  margin-top: 0.8rem;
}
</style>
