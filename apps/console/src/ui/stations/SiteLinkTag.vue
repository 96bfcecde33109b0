<!-- Says that a bay is at another venue, and how its link is doing. Any other bay has none. -->
<script setup lang="ts">
import { Globe } from '@lucide/vue';
import type { Bay, Station } from '@podbay/formats';
import { computed } from 'vue';
import { linkStatus } from './sitelink';

const { bay, stations } = defineProps<{ bay: Bay; stations: Station[] }>();

const status = computed(() => linkStatus(bay, stations));
</script>

<template>
  <span v-if="bay.site !== null" :class="['tag', `tone-${status.tone}`]">
    <Globe /><span
      >SiteLink to <bdi>{{ bay.site }}</bdi> · {{ status.label }}</span
    >
  </span>
</template>

<style scoped>
.tag {
  display: inline-flex;
  gap: 0.4em;
  align-items: center;
  font-variant-numeric: tabular-nums;
}
</style>
