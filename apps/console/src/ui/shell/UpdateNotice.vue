<!-- Says that this screen is an older build than the console, while it waits for a chance to reload. -->
<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import { offeredBuild } from '@podbay/station/updates';

function reload(): void {
  location.reload();
}
</script>

<template>
  <p v-if="offeredBuild" class="row" role="status">
    <RefreshCw /><strong>Podbay has been updated.</strong> This screen reloads itself once nothing
    is flying or half done.
    <button type="button" class="button" @click="reload">Reload now</button>
  </p>
</template>

<style scoped>
p {
  justify-content: center;
  padding: 0.4rem var(--gap);
  border-bottom: 1px solid var(--line);
  background: var(--raised);
}

svg,
strong {
  color: var(--amber);
}
</style>
