<!-- Sets an exhibit going, and stops it. -->
<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';

const isPlaying = defineModel<boolean>({ required: true });
</script>

<template>
  <button
    class="button primary icon"
    :aria-label="isPlaying ? 'Pause' : 'Play'"
    @click="isPlaying = !isPlaying"
  >
    <component :is="isPlaying ? Pause : Play" />
  </button>
</template>
