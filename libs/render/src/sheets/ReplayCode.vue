<!-- The QR code that opens a pilot's replay and video. -->
<script setup lang="ts">
import QrCode from './QrCode.vue';

defineProps<{ url: string }>();
</script>

<template>
  <div>
    <h3>Take it home</h3>
    <a class="replay" :href="url" target="_blank" rel="noreferrer">
      <QrCode :text="url" />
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
