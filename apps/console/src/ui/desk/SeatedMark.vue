<!-- Whether a pilot has pulled the trigger to say that they are in their pod. -->
<script setup lang="ts">
import { Armchair, Check } from '@lucide/vue';
import { computed } from 'vue';

const { isSeated } = defineProps<{ isSeated: boolean }>();

const words = computed(() => (isSeated ? 'Seated' : 'Not seated'));
</script>

<template>
  <span :class="['mark', 'small', isSeated ? 'seated' : 'muted']" :title="words">
    <component :is="isSeated ? Check : Armchair" /><span class="words">{{ words }}</span>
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

@container (width < 40rem) {
  .mark {
    gap: 0;
  }

  .words {
    font-size: 0;
  }
}
</style>
