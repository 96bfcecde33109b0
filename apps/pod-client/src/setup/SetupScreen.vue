<!-- The staff's screen for a pod, over everything else. While it is open nothing flies the mech. -->
<script setup lang="ts">
import type { Devices, StationPage } from '@podbay/station/browser';
import { onUnmounted, useTemplateRef, watch, watchEffect } from 'vue';
import { isSetupOpen } from './open';
import SetupPages from './SetupPages.vue';

const { station, devices } = defineProps<{ station: StationPage; devices: Devices }>();

const dialog = useTemplateRef<HTMLDialogElement>('dialog');

function toggle(event: KeyboardEvent): void {
  if (event.code !== 'F10') return;
  event.preventDefault();
  if (!event.repeat) isSetupOpen.value = !isSetupOpen.value;
}

addEventListener('keydown', toggle);
onUnmounted(() => {
  removeEventListener('keydown', toggle);
  devices.ground(false);
});
watchEffect(
  () => {
    devices.ground(isSetupOpen.value);
    if (!isSetupOpen.value) return dialog.value?.close();
    document.exitPointerLock();
    dialog.value?.showModal();
  },
  { flush: 'post' },
);
// A pilot with only a stick could not close it, so it gets out of the way of a flight that begins.
watch(
  () =>
    station.solo.value === 'egg' || station.status.value.orders?.assignment?.state === 'running',
  (isFlying) => isFlying && (isSetupOpen.value = false),
);
</script>

<template>
  <dialog ref="dialog" class="setup" aria-label="Set-up" @close="isSetupOpen = dialog!.open">
    <SetupPages v-if="isSetupOpen" :station :devices @done="isSetupOpen = false" />
  </dialog>
</template>

<style scoped>
.setup {
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 0;
  border: 0;
  background:
    radial-gradient(70% 55% at 50% 105%, rgb(255 178 56 / 10%), transparent),
    radial-gradient(90% 70% at 50% -10%, rgb(95 220 240 / 10%), transparent), var(--void);
  color: var(--text);
  font-size: min(2.05vh, 1.16vw);
}

.setup :deep(.plate) {
  padding: 1em 1.2em;
  clip-path: var(--plate);
  background: var(--panel);
}

.setup :deep(h2) {
  color: var(--cyan);
  font-size: 1.15em;
}

.setup :deep(.hint) {
  color: var(--muted);
}

.setup :deep(.key) {
  padding: 0.3em 0.9em;
  border: 1px solid var(--line);
  background: var(--raised);
  font-family: var(--font-display);
  white-space: nowrap;
  cursor: pointer;
}

.setup :deep(.key:hover) {
  border-color: var(--muted);
}

.setup :deep(.key:disabled) {
  color: var(--muted);
  cursor: default;
}

.setup :deep(.key.main),
.setup :deep(.key[aria-pressed='true']) {
  border-color: var(--amber);
  background: var(--amber);
  color: var(--void);
  font-weight: 700;
}

.setup :deep(input) {
  accent-color: var(--amber);
}
</style>
