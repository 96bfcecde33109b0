<!-- Says so when a phone could not open the console's links. -->
<script setup lang="ts">
import type { Venue } from '@podbay/formats';
import NoticeBox from '../kit/NoticeBox.vue';

defineProps<{ venue: Venue }>();
</script>

<template>
  <NoticeBox v-if="venue.venueAddress === null && venue.lanUrls.length === 0" tone="busy">
    Phones cannot reach this console yet. Start it with <code>--host 0.0.0.0</code>.
  </NoticeBox>
</template>
