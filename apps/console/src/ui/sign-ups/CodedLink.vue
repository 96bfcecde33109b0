<!-- A QR code, with words and buttons beside it. -->
<script setup lang="ts">
import QrCode from '../settings/QrCode.vue';

defineProps<{ url: string }>();
</script>

<template>
  <div class="row coded">
    <QrCode class="code" :url />
    <div class="stack words">
      <p><slot /></p>
      <div class="row"><slot name="actions" /></div>
    </div>
  </div>
</template>

<style scoped>
.coded {
  gap: var(--gap);
}

.code {
  width: 8.5rem;
}

.words {
  flex: 1 1 16rem;
}

p {
  display: grid;
  gap: 0.3rem;
  overflow-wrap: anywhere;
}
</style>
