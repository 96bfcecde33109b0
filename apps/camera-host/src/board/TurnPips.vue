<!-- Shows that there is more to come, and how far round the turns have got. -->
<script setup lang="ts">
defineProps<{ count: number; current: number }>();

const MAX_PIPS = 6;
</script>

<template>
  <p v-if="count > 1" class="pips" role="img" :aria-label="`${current + 1} of ${count}`">
    <template v-if="count > MAX_PIPS">{{ current + 1 }} / {{ count }}</template>
    <template v-else>
      <i v-for="pip in count" :key="pip" :class="{ current: pip === current + 1 }" />
    </template>
  </p>
</template>

<style scoped>
.pips {
  display: flex;
  flex: none;
  gap: 0.35em;
  padding-right: 0.1em;
  color: var(--muted);
  font-size: 0.7em;
}

i {
  width: 0.9em;
  height: 0.4em;
  background: color-mix(in srgb, var(--muted) 35%, transparent);
  transform: skewX(-14deg);
  transition: background 0.8s;
}

.current {
  background: var(--text);
}
</style>
