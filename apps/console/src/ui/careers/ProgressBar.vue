<!-- How much of the way to a goal has been made. The words beside it give the figures. -->
<script setup lang="ts">
/** From 0 to 1. */
defineProps<{ share: number }>();
</script>

<template>
  <span class="bar" aria-hidden="true"><span :style="{ width: `${100 * share}%` }" /></span>
</template>

<style scoped>
.bar {
  display: block;
  height: 0.4em;
  background: var(--line);
  transform: skewX(-20deg);
}

.bar > span {
  display: block;
  height: 100%;
  background: var(--tone, var(--amber));
}
</style>
