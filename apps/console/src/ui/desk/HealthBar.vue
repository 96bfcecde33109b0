<!-- What is left of a mech, as a bar that turns from green to red. -->
<script setup lang="ts">
import { computed } from 'vue';

const { percent } = defineProps<{ percent: number }>();

const tone = computed(() => {
  if (percent > 60) return 'good';
  return percent > 30 ? 'busy' : 'bad';
});
</script>

<template>
  <span
    :class="['bar', `tone-${tone}`]"
    role="meter"
    aria-label="Health"
    :aria-valuenow="percent"
    :style="{ '--left': `${percent}%` }"
  />
</template>

<style scoped>
.bar {
  display: block;
  height: 0.4rem;
  background: linear-gradient(90deg, var(--tone) var(--left), var(--line) 0);
}
</style>
