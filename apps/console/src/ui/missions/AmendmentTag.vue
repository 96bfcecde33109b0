<!-- Marks a mission that is void or corrected, and shows nothing for any other. -->
<script setup lang="ts">
import type { MissionView } from '@podbay/formats';
import { computed } from 'vue';
import { amendmentOf } from './mission-status';

const { mission } = defineProps<{ mission: MissionView }>();
const amendment = computed(() => amendmentOf(mission));
</script>

<template>
  <span v-if="amendment" :class="['tag', `tone-${amendment.tone}`]">{{ amendment.label }}</span>
</template>
