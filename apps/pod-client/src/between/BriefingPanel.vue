<!-- One of the briefing's plates. Its first child takes the height that the rest leave. -->
<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <section class="panel">
    <h2 class="eyebrow">{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.5em;
  padding: 0.9em 1em 0.8em;
  clip-path: var(--plate);
  background: rgb(16 23 31 / 94%);
}
</style>
