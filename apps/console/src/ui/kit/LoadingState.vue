<!-- Stands where something is on its way. It fades in late, so a quick answer never flickers. -->
<script setup lang="ts">
defineProps<{ what: string }>();
</script>

<template>
  <div class="loading" role="status">
    <span class="bars"><i /><i /><i /></span>
    <p class="eyebrow">Loading {{ what }}</p>
  </div>
</template>

<style scoped>
.loading {
  display: grid;
  gap: 0.9rem;
  justify-items: center;
  padding: 5rem var(--gap);
  animation: appear 0.3s 0.25s backwards;
}

.bars {
  display: flex;
  gap: 0.3rem;
  transform: skewX(-14deg);
}

i {
  width: 0.55rem;
  height: 1.5rem;
  background: var(--amber);
  animation: pulse 0.9s infinite;
}

i:nth-child(2) {
  animation-delay: 0.15s;
}

i:nth-child(3) {
  animation-delay: 0.3s;
}
</style>
