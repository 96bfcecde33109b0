<!-- Says why there is no picture, and what will bring one. -->
<script setup lang="ts">
import type { WatchGuide } from '@podbay/formats';
import WatchCard from './WatchCard.vue';

defineProps<{
  guide: WatchGuide | null;
  isOnline: boolean;
  /** Of the bay that it is kept to. */
  bayName: string | undefined;
}>();
</script>

<template>
  <WatchCard v-if="guide?.closure === 'off'" title="Off air">
    The venue has switched watching off. The picture comes back by itself when it is on again.
  </WatchCard>
  <WatchCard v-else-if="guide?.closure === 'full'" title="Full house">
    Every place is taken. Keep this page open, and it will take the next one.
  </WatchCard>
  <WatchCard v-else-if="guide?.closure === 'version'" title="Updating">
    The console has been updated. This page will reload in a moment.
  </WatchCard>
  <WatchCard v-else-if="guide?.isCutOff" title="Stand by">
    Waiting for the venue's signal. The picture will appear here by itself.
  </WatchCard>
  <WatchCard v-else-if="!guide || !isOnline" title="Tuning in">
    Calling the venue. If this lasts, check that you are on its Wi-Fi.
  </WatchCard>
  <WatchCard v-else-if="guide.onAir" title="Tuning in">The picture is on its way.</WatchCard>
  <WatchCard v-else title="Stand by">
    Nothing is flying<template v-if="bayName">
      in <bdi>{{ bayName }}</bdi></template
    >. The next mission will appear here by itself.
  </WatchCard>
</template>
