<!-- Hands its slot the live desk, once the console has sent it. -->
<script setup lang="ts">
import type { Desk } from '@podbay/formats';
import { liveDesk } from '../api/live-desk';
import LoadingState from '../kit/LoadingState.vue';

defineSlots<{ default: (props: { desk: Desk }) => unknown }>();
</script>

<template>
  <slot v-if="liveDesk" :desk="liveDesk" />
  <LoadingState v-else what="the venue" />
</template>
