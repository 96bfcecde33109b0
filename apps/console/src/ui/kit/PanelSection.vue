<!-- A titled panel: a landmark of its page. -->
<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <section class="panel" :aria-label="title">
    <header class="row">
      <h2>{{ title }}</h2>
      <slot name="tools" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
header {
  min-height: 3.6rem;
  padding: 0.4rem var(--gap);
  border-bottom: 1px solid var(--line);
}

h2 {
  display: flex;
  flex: auto;
  gap: 0.7rem;
  align-items: center;
  font-size: 1.05rem;
  letter-spacing: 0.12em;
  text-transform: uppercase;
  overflow-wrap: anywhere;
}

h2::before {
  flex: none;
  width: 0.3rem;
  height: 1rem;
  background: var(--tone, var(--amber));
  content: '';
  transform: skewX(-14deg);
}
</style>
