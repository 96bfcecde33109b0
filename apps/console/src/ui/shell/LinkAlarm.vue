<!-- Says, unmissably, that what is on the screen is no longer live. -->
<script setup lang="ts">
import { Unplug } from '@lucide/vue';
import { deskLink } from '../api/live-desk';
</script>

<template>
  <p v-if="deskLink === 'down'" class="row" role="alert">
    <Unplug /><strong>No link to the console.</strong> This screen is out of date, and is trying to
    reconnect.
  </p>
</template>

<style scoped>
p {
  justify-content: center;
  padding: 0.6rem var(--gap);
  background: var(--red);
  color: var(--void);
  font-weight: 500;
}
</style>
