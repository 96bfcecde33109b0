<!-- The pilot's own code for self check-in. Its QR code is across the column from the replay's. -->
<script setup lang="ts">
import type { SheetPass } from '@podbay/formats';
import QrCode from './QrCode.vue';

defineProps<{ pass: SheetPass }>();
</script>

<template>
  <div>
    <h3>Come back <small>your return code</small></h3>
    <div class="pass">
      <p>
        <b
          ><span data-fit>{{ pass.code }}</span></b
        >
        Scan or type it next time, to check in as yourself and keep your record. Keep it secret.
      </p>
      <QrCode :text="pass.url" />
    </div>
  </div>
</template>

<style scoped>
.pass {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 21mm;
  gap: 1mm;
  align-items: center;
  margin: -1mm -1.5mm -1.5mm 0;
  color: var(--soft);
}

b {
  display: block;
  margin-bottom: 0.6mm;
  color: var(--ink);
  font: 700 11pt / 1.2 var(--font-display);
  letter-spacing: 0.06em;
}
</style>
