<!-- Says whose record a seat goes on, and lets a namesake fly as a guest instead. -->
<script setup lang="ts">
import type { DraftHost } from './records';

defineProps<{ host: DraftHost }>();
defineEmits<{ guest: [] }>();
</script>

<template>
  <p v-if="host.record" class="row small">
    <span>
      Goes on the record of <bdi class="who">{{ host.name }}</bdi>,
      {{ host.record.guest ? 'a guest whom the desk already has' : 'who is on the roster' }}.
    </span>
    <button class="button quiet" @click="$emit('guest')">Make a new guest</button>
  </p>
  <p v-else class="small muted">
    A new guest. For someone who has been before, pick from the list.
  </p>
</template>

<style scoped>
.who {
  color: var(--cyan);
  font-weight: 700;
}

.button {
  min-height: 2rem;
  font-size: 0.78rem;
}
</style>
