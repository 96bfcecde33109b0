<!-- The invitation under a fly-over. -->
<script setup lang="ts">
import { titleOf } from './titles';

defineProps<{
  /** The code for self check-in is beside the picture. */
  hasJoinCode: boolean;
}>();
</script>

<template>
  <section class="invitation">
    <h1>{{ titleOf({ kind: 'fly-over' }) }}</h1>
    <p class="eyebrow">{{ hasJoinCode ? 'Scan the code to fly' : 'Ask at the desk to fly' }}</p>
  </section>
</template>

<style scoped>
.invitation {
  padding: 0.9em 1.8em 0.9em 2em;
  clip-path: var(--plate);
  background:
    linear-gradient(var(--amber) 0 0) left / 0.7em 100% no-repeat,
    rgb(8 12 17 / 88%);
}

h1 {
  font-size: 2.8em;
  text-transform: uppercase;
}

.eyebrow {
  color: var(--amber);
  font-size: 1.2em;
  font-weight: 700;
}
</style>
