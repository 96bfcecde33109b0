<!-- The time that a mission has left. It counts by itself, since news comes at uneven moments. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import { onScopeDispose, ref, watch } from 'vue';

const { seconds, isRunning } = defineProps<{ seconds: number; isRunning: boolean }>();

/** News that is nearer than this to the count is not worth a jump. */
const SLACK_SECONDS = 1.5;

const shown = ref(seconds);
const timer = setInterval(() => {
  if (isRunning) shown.value--;
}, 1000);
onScopeDispose(() => clearInterval(timer));
watch(
  () => seconds,
  () => {
    if (Math.abs(seconds - shown.value) > SLACK_SECONDS) shown.value = seconds;
  },
);
</script>

<template>
  <span class="clock" role="timer">{{ formatClock(Math.ceil(shown)) }}</span>
</template>

<style scoped>
/* The display face's figures are not all one width. */
.clock {
  display: inline-block;
  min-width: 2.2em;
}
</style>
