<!-- A button with only an icon. A click leaves the focus where it was, so that Space goes on pausing. -->
<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ label: string; icon: Component }>();
</script>

<template>
  <button type="button" class="tool" :aria-label="label" :title="label" @mousedown.prevent>
    <component :is="icon" />
  </button>
</template>
