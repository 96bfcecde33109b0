<!-- Where the console sends word of its missions. -->
<script setup lang="ts">
import OwnerFrame from '../owner/OwnerFrame.vue';
import WebhookList from './WebhookList.vue';
</script>

<template>
  <OwnerFrame title="Webhooks" summary="Tell your lights, till or chat channel of each mission.">
    <WebhookList />
  </OwnerFrame>
</template>
