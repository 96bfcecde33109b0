<!-- Opens the dialog that merges a duplicate into another pilot. -->
<script setup lang="ts">
import { Merge } from '@lucide/vue';
import type { Pilot } from '@podbay/formats';
import { ref } from 'vue';
import MergeDialog from './MergeDialog.vue';

defineProps<{ pilot: Pilot }>();

const isOpen = ref(false);
</script>

<template>
  <button
    class="button quiet icon"
    title="Merge into another pilot"
    :aria-label="`Merge ${pilot.callsign}`"
    @click="isOpen = true"
  >
    <Merge />
  </button>
  <MergeDialog v-if="isOpen" :duplicate="pilot" @close="isOpen = false" />
</template>
