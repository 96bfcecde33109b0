<!-- Says why a finished mission has no spool, and how to get it back. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router';
import NoticeBox from '../kit/NoticeBox.vue';
import { useVenueTime } from '../kit/venue-time';

defineProps<{ prunedAt: string }>();

const { formatInstant } = useVenueTime();
</script>

<template>
  <NoticeBox tone="idle">
    Retention pruned this mission’s spool ({{ formatInstant(prunedAt) }}), so it has no replay,
    tapes or score sheets. Its scores still count. If you have a download of the spool, upload it to
    the <RouterLink to="/library">library</RouterLink> to put it back.
  </NoticeBox>
</template>
