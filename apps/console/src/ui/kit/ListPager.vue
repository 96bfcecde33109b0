<!-- Steps through a long list, a page at a time. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { watchEffect } from 'vue';

const props = defineProps<{ total: number; limit: number }>();
const offset = defineModel<number>({ required: true });

// Deleting the last row of the last page would otherwise leave an empty page showing.
watchEffect(() => {
  if (offset.value > 0 && offset.value >= props.total) offset.value -= props.limit;
});
</script>

<template>
  <nav v-if="total > limit" class="row end" aria-label="Pages">
    <p class="muted small">{{ offset + 1 }}–{{ Math.min(offset + limit, total) }} of {{ total }}</p>
    <button
      class="button icon"
      aria-label="Previous page"
      :disabled="offset === 0"
      @click="offset -= limit"
    >
      <ChevronLeft />
    </button>
    <button
      class="button icon"
      aria-label="Next page"
      :disabled="offset + limit >= total"
      @click="offset += limit"
    >
      <ChevronRight />
    </button>
  </nav>
</template>

<style scoped>
nav {
  padding: 0.6rem var(--gap);
  border-top: 1px solid var(--line);
}
</style>
