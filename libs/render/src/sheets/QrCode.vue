<!-- A QR code, with the quiet margin that a camera needs. -->
<script setup lang="ts">
import { computed } from 'vue';
import { qrPathOf } from './qr-path';

const { text } = defineProps<{ text: string }>();

const code = computed(() => qrPathOf(text));
</script>

<template>
  <svg :viewBox="`-3 -3 ${code.size + 6} ${code.size + 6}`" aria-hidden="true">
    <path :d="code.path" />
  </svg>
</template>
