<!-- A page's title, with its main controls beside it, or all together under it. -->
<script setup lang="ts">
defineProps<{ title: string; summary?: string }>();
</script>

<template>
  <header class="row">
    <div class="words">
      <h1>{{ title }}</h1>
      <p v-if="summary" class="muted">{{ summary }}</p>
    </div>
    <div v-if="$slots.default" class="row"><slot /></div>
  </header>
</template>

<style scoped>
.words {
  flex: 1 1 16rem;
}

h1 {
  margin-bottom: 0.2rem;
  font-size: 2rem;
  letter-spacing: 0.02em;
}
</style>
