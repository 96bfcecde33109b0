<!-- A QR code, black on white with the margin that scanners need. -->
<script setup lang="ts">
import { qrPathOf } from '@podbay/render/qr-path';
import { computed } from 'vue';

const { url } = defineProps<{ url: string }>();

const code = computed(() => qrPathOf(url));
</script>

<template>
  <svg
    :viewBox="`-4 -4 ${code.size + 8} ${code.size + 8}`"
    role="img"
    :aria-label="`A QR code for ${url}`"
  >
    <path :d="code.path" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  border-radius: var(--radius);
  background: #fff;
  shape-rendering: crispedges;
}
</style>
