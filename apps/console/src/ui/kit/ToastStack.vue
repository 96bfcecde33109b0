<!-- Shows the toasts, and reads them out. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { ToastClose, ToastDescription, ToastProvider, ToastRoot, ToastViewport } from 'reka-ui';
import { toasts } from './toasts';

const GOOD_NEWS_MS = 4000;
const BAD_NEWS_MS = 10_000;
</script>

<template>
  <ToastProvider>
    <ToastRoot
      v-for="toast in toasts"
      :key="toast.id"
      :class="['toast popup', `tone-${toast.tone}`]"
      :duration="toast.tone === 'good' ? GOOD_NEWS_MS : BAD_NEWS_MS"
      @update:open="toasts.delete(toast)"
    >
      <ToastDescription>{{ toast.text }}</ToastDescription>
      <ToastClose class="button quiet icon" aria-label="Dismiss"><X /></ToastClose>
    </ToastRoot>
    <ToastViewport class="toasts" />
  </ToastProvider>
</template>

<style>
.toasts {
  position: fixed;
  right: var(--gap);
  bottom: var(--gap);
  z-index: 40;
  display: grid;
  gap: 0.5rem;
  width: min(24rem, 100vw - 2 * var(--gap));
}

.toast {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.5rem;
  align-items: center;
  padding-left: 1rem;
  border-left: 4px solid var(--tone);
  overflow-wrap: anywhere;
  animation: appear 0.2s;
}
</style>
