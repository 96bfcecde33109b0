<!-- Whether a pilot has pulled the trigger to say that they are in their pod. -->
<script setup lang="ts">
import { Armchair, Check } from '@lucide/vue';

defineProps<{ isSeated: boolean }>();
</script>

<template>
  <span :class="['mark', 'small', isSeated ? 'seated' : 'muted']">
    <template v-if="isSeated"><Check />Seated</template>
    <template v-else><Armchair />Not seated</template>
  </span>
</template>

<style scoped>
.mark {
  display: inline-flex;
  gap: 0.35em;
  align-items: center;
  white-space: nowrap;
}

.seated {
  color: var(--green);
  font-weight: 700;
}
</style>
