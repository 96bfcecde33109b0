<!-- The root: the current page, and what outlives pages. -->
<script setup lang="ts">
import { watch } from 'vue';
import { RouterView } from 'vue-router';
import { followDesk } from './api/live-desk';
import { queryClient } from './api/query-client';
import { session } from './api/session';
import ConfirmDialog from './kit/ConfirmDialog.vue';
import LoadingState from './kit/LoadingState.vue';
import ToastStack from './kit/ToastStack.vue';

watch(
  () => Boolean(session.value?.user),
  (signedIn, _, onCleanup) => {
    if (signedIn) onCleanup(followDesk());
    else queryClient.clear();
  },
  { immediate: true },
);
</script>

<template>
  <RouterView v-if="session" />
  <LoadingState v-else what="the console" />
  <ConfirmDialog />
  <ToastStack />
</template>
