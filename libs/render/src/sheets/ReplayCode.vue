<!-- The QR code that opens a pilot's replay and video. -->
<script setup lang="ts">
import { computed } from 'vue';
import { qrPathOf } from './qr-path';

const { url } = defineProps<{ url: string }>();

const code = computed(() => qrPathOf(url));
</script>

<template>
  <div>
    <h3>Take it home</h3>
    <a class="replay" :href="url" target="_blank" rel="noreferrer">
      <svg :viewBox="`-3 -3 ${code.size + 6} ${code.size + 6}`" aria-hidden="true">
        <path :d="code.path" />
      </svg>
      <p>
        <b>Scan this on the venue's <span class="whole">Wi-Fi</span></b>
        for your replay and your video.
      </p>
    </a>
  </div>
</template>

<style scoped>
.replay {
  display: grid;
  grid-template-columns: 29mm minmax(0, 1fr);
  gap: 2mm;
  align-items: center;
  margin: 0 0 -2mm -2mm;
  color: var(--soft);
  text-decoration: none;
}

.whole {
  white-space: nowrap;
}

b {
  display: block;
  margin-bottom: 1mm;
  color: var(--ink);
  font: 700 10pt / 1.15 var(--font-display);
}
</style>
